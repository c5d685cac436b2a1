// The requests that a site gets most, each with parameters that vary as visitors' do.
import { AUDIENCES, FIRST_NAMES, LAST_NAMES, seeded, SUBJECTS } from '../data/words.mjs';

const { random, pick } = seeded(11);
const upTo = (/** @type {number} */ most) => 1 + Math.floor(random() * most);
const SORTS = ['newest', 'popular', 'rating', 'price-low', 'price-high'];

/** A subject, often without its article; or with an audience; or a teacher; or something that nobody teaches. */
export function searchPhrase() {
  const [subject, kind] = [pick(SUBJECTS.flat()), random()];
  if (kind < 0.3) return subject;
  if (kind < 0.6) return subject.replace(/^ال/, '');
  if (kind < 0.85) return `${subject} ${pick(AUDIENCES)}`;
  return kind < 0.95 ? `${pick(FIRST_NAMES)} ${pick(LAST_NAMES)}` : 'تربية النحل';
}

function cataloguePath() {
  const filters = [
    random() < 0.5 && `&categoryId=${upTo(SUBJECTS.length)}`,
    random() < 0.2 && `&level=${pick(['beginner', 'intermediate', 'advanced'])}`,
    random() < 0.2 && `&price=${pick(['low', 'medium', 'high'])}`,
  ].filter(Boolean);
  // Narrower lists have fewer pages, and every page asked for must be full.
  return `/api/courses?limit=24&page=${upTo(filters.length > 1 ? 3 : 10)}&sort=${pick(SORTS)}${filters.join('')}`;
}

/**
 * @param {import('../site.mjs').Site} site
 * @param {number[]} courseIds
 * @returns {Record<string, { goal: number, next: () => import('autocannon').Request }>}
 */
export function busyRoutes({ scenes, headersOf }, courseIds) {
  const headers = headersOf(null);
  const study = () => {
    const { student, lesson } = pick(scenes);
    return { path: `/api/lessons/${lesson + upTo(9)}`, headers: headersOf(student) };
  };
  const report = () => {
    const [lesson, from] = [study(), upTo(585)];
    return {
      method: /** @type {const} */ ('PUT'),
      path: `${lesson.path}/progress`,
      headers: { ...lesson.headers, 'content-type': 'application/json' },
      body: JSON.stringify({ positionSeconds: from + 15, watched: [[from, from + 15]] }),
    };
  };
  const search = () => ({ path: `/api/courses?limit=24&q=${encodeURIComponent(searchPhrase())}`, headers });
  return {
    catalogue: { goal: 0.5, next: () => ({ path: cataloguePath(), headers }) },
    course: { goal: 0.5, next: () => ({ path: `/api/courses/${pick(courseIds)}`, headers }) },
    search: { goal: 0.25, next: search },
    lesson: { goal: 0.2, next: study },
    progress: { goal: 0.2, next: report },
  };
}
