// A generated site with the built API on it, and signed-in people to call it.
import { execFileSync, fork } from 'node:child_process';
import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { WORKSPACE } from '../scripts/run.mjs';

export const SECRETS = {
  SESSION_SECRET: randomBytes(32).toString('hex'),
  PROXY_SECRET: randomBytes(32).toString('hex'),
};
const MB = 1e6;

/** @typedef {Record<'student' | 'teacher' | 'course' | 'lesson' | 'quiz' | 'message' | 'live', number>} Scene */
/** @typedef {Awaited<ReturnType<typeof openSite>>} Site */

export async function query(
  /** @type {string} */ url,
  /** @type {string} */ sql,
  /** @type {unknown[]} */ values = [],
) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** The address of a database on the benchmarks' server, which is made if it is not there. */
export async function databaseNamed(/** @type {string} */ name) {
  const server = process.env.BENCH_DATABASE_URL ?? process.env.TEST_DATABASE_URL;
  if (!server) throw new Error('Install PostgreSQL, or name one in BENCH_DATABASE_URL.');
  const database = `mirqat_bench_${name}`;
  const found = await query(server, 'SELECT 1 FROM pg_database WHERE datname = $1', [database]);
  if (found.length === 0) await query(server, `CREATE DATABASE ${database}`);
  return new URL(database, server).href;
}

/** @type {(args: string[], env?: NodeJS.ProcessEnv) => unknown} */
export const runCommand = (args, env) =>
  execFileSync(process.execPath, [join(WORKSPACE, 'dist/api/commands.js'), ...args], { env: { ...SECRETS, ...env } });

/** Sessions are written directly, since hundreds of sign-ins from one address would be refused. */
async function signIn(/** @type {string} */ url, /** @type {number[]} */ userIds) {
  await query(url, 'DELETE FROM sessions');
  await query(url, `DELETE FROM sign_ins WHERE browser = 'bench'`);
  const sessions = await query(
    url,
    `WITH device AS (
       INSERT INTO sign_ins (user_id, browser, created_at, last_seen_at, expires_at)
       SELECT DISTINCT unnest($1::int[]), 'bench', now(), now(), now() + interval '1 day' RETURNING *),
     session AS (
       INSERT INTO sessions SELECT 'bench' || id, jsonb_build_object('cookie', jsonb_build_object('path', '/'),
         'passport', jsonb_build_object('user', id)), expires_at FROM device)
     SELECT user_id AS id, 'bench' || id AS sid FROM device`,
    [userIds],
  );
  const sign = (/** @type {string} */ sid) =>
    createHmac('sha256', SECRETS.SESSION_SECRET).update(sid).digest('base64').slice(0, -1);
  return new Map(sessions.map(({ id, sid }) => [id, `mirqat.sid=${encodeURIComponent(`s:${sid}.${sign(sid)}`)}`]));
}

/** Generates the site, unless an earlier run has left it on a kept server. */
export async function openSite(/** @type {'usual' | 'large'} */ size) {
  const url = await databaseNamed(size);
  runCommand(['migrate'], { DATABASE_URL: url });
  if ((await query(url, 'SELECT 1 FROM users LIMIT 1')).length === 0) {
    console.log(`Generating the ${size} site…`);
    execFileSync(process.execPath, [join(import.meta.dirname, 'data/main.mjs'), size], { env: { DATABASE_URL: url } });
  }
  /** @type {Scene[]} */
  const scenes = await query(url, readFileSync(join(import.meta.dirname, 'data/scenes.sql'), 'utf8'));
  const cookies = await signIn(url, [1, ...scenes.flatMap(({ student, teacher }) => [student, teacher])]);
  return {
    url,
    scenes,
    /** What an app's host would send for this person. User 1 is the admin. */
    headersOf: (/** @type {number | null} */ userId) => ({
      'x-mirqat-app': userId === 1 ? 'admin' : 'storefront',
      'x-mirqat-secret': SECRETS.PROXY_SECRET,
      ...(userId !== null && { cookie: cookies.get(userId) ?? '' }),
    }),
  };
}

/** One API process as production runs it, with a line of log for each request. Jobs, such as a backup, are a worker's. */
export async function serveSite(/** @type {Site} */ site, /** @type {{ isCaching: boolean }} */ { isCaching }) {
  const [port, folder] = [randomInt(20_000, 30_000), mkdtempSync(join(tmpdir(), 'mirqat-bench-'))];
  const child = fork(join(WORKSPACE, 'dist/api/main.js'), {
    env: {
      ...SECRETS,
      NODE_ENV: 'production',
      ALLOW_SANDBOX_PAYMENTS: 'true',
      PORT: String(port),
      DATA_DIR: folder,
      DATABASE_URL: site.url,
      CACHE: String(isCaching),
      RUN_JOBS: 'false',
    },
    execArgv: [...process.execArgv, '--import', new URL('report-memory.mjs', import.meta.url).href],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  await Promise.race([once(child, 'message'), exited]);
  if (child.exitCode !== null) throw new Error('The API did not start');
  return {
    origin: `http://127.0.0.1:${port + 3}`,
    /** Resident megabytes at the peak since the last call. */
    async peakMemory() {
      child.send('report');
      return Math.ceil((await once(child, 'message'))[0].peak / MB);
    },
    async stop() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
