// Every list, dashboard and report, read from the OpenAPI document, and varied requests for each.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { searchPhrase } from './busy-routes.mjs';
import { FIRST_NAMES, LAST_NAMES, seeded } from '../data/words.mjs';
import { runCommand } from '../site.mjs';

/** Figures that come as one object. Lists are known by their shape. */
const FIGURES =
  /\/(stats|statistics|summary|analytics|earnings|balance|revenue|figures|featured|shelf|unread|system|storage|curriculum|spelling|books\/(vat|check|gateway-check)|reports\/(users|courses|performance))$/;
const SEARCHED_BY_NAME = /users|teachers|students|orders|emails|audit|messages|attempts/;
const PERIODS = [7, 30, 90, 365];
const dayOf = (/** @type {number} */ daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);

/** @type {Record<string, keyof import('../site.mjs').Scene>} */
const RECORDS = {
  courses: 'course',
  lessons: 'lesson',
  quizzes: 'quiz',
  messages: 'message',
  'live-sessions': 'live',
  users: 'student',
  teachers: 'teacher',
};

/**
 * @typedef {{ name: string, schema: { type?: string, enum?: string[] } }} Parameter
 * @typedef {{ headers?: object, content?: Record<string, { schema: { type?: string } }> }} Reply
 * @typedef {{ 'x-access': string, parameters: Parameter[], responses: Record<string, Reply> }} Operation
 * @typedef {(site: import('../site.mjs').Site, turn: number) => { path: string, headers: Record<string, string> }} Ask
 */

/** @returns {Record<string, { get?: Operation }>} */
function readPaths() {
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-bench-'));
  runCommand(['openapi', join(folder, 'api.json')]);
  const { paths } = JSON.parse(readFileSync(join(folder, 'api.json'), 'utf8'));
  rmSync(folder, { recursive: true });
  return paths;
}

/** Each turn has its own filters, which are the same on both sites. @type {(route: string, get: Operation, isSearch: boolean) => Ask} */
function asker(route, { parameters, 'x-access': audience }, isSearch) {
  const { random, pick } = seeded(7);
  /** @type {string[]} */
  const queries = [];
  const vary = (/** @type {number} */ turn) => {
    const query = new URLSearchParams();
    for (const { name, schema } of parameters) {
      if (name === 'limit') query.set(name, '24');
      if (name === 'page' && !isSearch) query.set(name, String(1 + Math.floor(random() ** 3 * 5)));
      if (name === 'period') query.set(name, String(PERIODS[turn % PERIODS.length]));
      if (name === 'from' && random() < 0.3) query.set(name, dayOf(pick([7, 30])));
      if (schema.type === 'boolean' && random() < 0.5) query.set(name, 'true');
      if (schema.enum && random() < 0.3) query.set(name, pick(schema.enum));
    }
    const name = random() < 0.5 ? pick(LAST_NAMES) : `${pick(FIRST_NAMES)} ${pick(LAST_NAMES)}`;
    const phrase = route.endsWith('/spelling') ? searchPhrase().replace(/(?<=^\S{3})\S/, 'ظ') : searchPhrase();
    if (isSearch) query.set('q', SEARCHED_BY_NAME.test(route) ? name : phrase);
    return query.toString();
  };
  return ({ scenes, headersOf }, turn) => {
    const scene = scenes[turn % scenes.length];
    if (!scene) throw new Error('The site has nobody to sign in as');
    const path = route.replace(/([\w-]+)\/\{\w+\}/, (_, kind) => `${kind}/${scene[RECORDS[kind] ?? 'course']}`);
    const caller = { admin: 1, teacher: scene.teacher, 'signed-in': scene.student }[audience] ?? null;
    return { path: `${path}?${(queries[turn] ??= vary(turn))}`, headers: headersOf(caller) };
  };
}

/** A list that can be searched is there twice. @returns {[name: string, ask: Ask][]} */
export function listRoutes() {
  return Object.entries(readPaths()).flatMap(([route, { get }]) => {
    const reply = get?.responses[200];
    const isList = reply?.content?.['application/json']?.schema.type === 'array';
    // Only someone on trial may read the lessons of a trial, of which there are three.
    if (!get || !(isList || FIGURES.test(route)) || route.endsWith('/trial-lessons')) return [];
    const searches = get.parameters.some(({ name }) => name === 'q') ? [false, true] : [false];
    return searches.map(
      (isSearch) => /** @type {[string, Ask]} */ ([route + (isSearch ? '?q' : ''), asker(route, get, isSearch)]),
    );
  });
}
