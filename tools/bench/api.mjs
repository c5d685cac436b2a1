// A built API of a benchmark's own, and people to use it.
import { execFileSync, fork } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { WORKSPACE } from '../scripts/run.mjs';

export const MACHINE = `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`;

/** @typedef {Awaited<ReturnType<typeof startApi>>} Api */

export async function startApi(/** @type {NodeJS.ProcessEnv} */ settings = {}, /** @type {string[]} */ execArgv = []) {
  const [secret, port] = [randomBytes(32).toString('hex'), randomInt(20_000, 30_000)];
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-bench-'));
  const env = {
    PORT: String(port),
    DATA_DIR: folder,
    SESSION_SECRET: secret,
    PROXY_SECRET: secret,
    ADMIN_PASSWORD: secret,
    LOG_LEVEL: 'warn',
    // ffmpeg is a process of its own, and would only compete for the cores.
    FFMPEG_PATH: join(folder, 'none'),
    ...settings,
  };
  const details = '--username admin --email admin@example.com --first-name Bench --last-name Admin'.split(' ');
  execFileSync(process.execPath, [join(WORKSPACE, 'dist/api/commands.js'), 'create-admin', ...details], { env });
  const child = fork(join(WORKSPACE, 'dist/api/main.js'), { env, execArgv });
  await once(child, 'message');
  const origin = `http://127.0.0.1:${port + 3}`;

  async function signIn(/** @type {string} */ username) {
    const app = username === 'admin' ? 'admin' : 'storefront';
    const headers = { 'x-mirqat-app': app, 'x-mirqat-secret': secret, cookie: '' };
    const call = async (/** @type {string} */ method, /** @type {string} */ path, body = {}) => {
      const options = {
        method,
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      };
      const reply = await fetch(origin + path, options);
      if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
      headers.cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? headers.cookie;
      return JSON.parse((await reply.text()) || '{}');
    };
    const { id } = await call('POST', '/api/auth/login', { username, password: secret });
    return { id, headers, call };
  }

  const admin = await signIn('admin');
  return {
    child,
    origin,
    admin,
    async newPerson(/** @type {string} */ role) {
      const username = role + randomBytes(4).toString('hex');
      const names = { username, email: `${username}@example.com`, firstName: 'Bench', lastName: 'Person' };
      await admin.call('POST', '/api/admin/users', { ...names, password: secret, role });
      return signIn(username);
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

/** A live class, with the headers of its teacher and then of each student. */
export async function setUpClass(/** @type {Api} */ api, /** @type {number} */ students) {
  const teacher = await api.newPerson('teacher');
  const course = await teacher.call('POST', '/api/teacher/courses', { titleAr: 'دورة', price: 90, isPublished: true });
  const courseId = course.id;
  await teacher.call('POST', '/api/teacher/lessons', { courseId, titleAr: 'درس', content: 'نص' });
  await api.admin.call('PUT', `/api/admin/courses/${courseId}/approve`);
  const details = { title: 'جلسة', courseId, scheduledTime: new Date(), maxParticipants: students };
  const { id } = await teacher.call('POST', '/api/teacher/live-sessions', details);
  const people = [teacher.headers];
  while (people.length <= students) {
    const student = await api.newPerson('student');
    await api.admin.call('POST', `/api/admin/users/${student.id}/enrollments`, { courseId });
    people.push(student.headers);
  }
  return { url: `${api.origin.replace('http', 'ws')}/ws/tutorial/${id}`, people };
}
