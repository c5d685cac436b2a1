// How much memory the built API takes on while it receives, checks and stores a 1 GB video.
import { execFileSync, fork } from 'node:child_process';
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Upload } from 'tus-js-client';
import { WORKSPACE } from '../scripts/run.mjs';

const MB = 1024 * 1024;
const SIZE = 1024 * MB;
const ALLOWED_MB = 100;
/** Start-up leaves garbage behind, and an upload that reused its room would look free. */
const SETTLE_MS = 30_000;
const folder = mkdtempSync(join(tmpdir(), 'mirqat-bench-'));

/** A real clip, then a box of noise that players pass over. Gives its SHA-256. */
async function writeVideo(/** @type {string} */ path) {
  const clip = readFileSync(join(WORKSPACE, 'apps/api/assets/demo/clips/git-for-teams.mp4'));
  const box = Buffer.from('0000free');
  box.writeUInt32BE(SIZE - clip.length);
  const [file, hash] = [await open(path, 'w'), createHash('sha256')];
  for (let written = 0; written < SIZE; written += MB) {
    const piece = Buffer.concat([...(written === 0 ? [clip, box] : []), randomBytes(MB)], MB);
    hash.update(piece);
    await file.write(piece);
  }
  await file.close();
  return hash.digest('hex');
}

async function startApi() {
  const [secret, port] = [randomBytes(32).toString('hex'), randomInt(20_000, 30_000)];
  const env = {
    PORT: String(port),
    DATA_DIR: mkdtempSync(join(folder, 'data-')),
    SESSION_SECRET: secret,
    PROXY_SECRET: secret,
    ADMIN_PASSWORD: secret,
    LOG_LEVEL: 'warn',
    // ffmpeg is a process of its own, and would only compete for the cores.
    FFMPEG_PATH: join(folder, 'none'),
  };
  const admin = '--username admin --email admin@example.com --first-name Bench --last-name Admin'.split(' ');
  execFileSync(process.execPath, [join(WORKSPACE, 'dist/api/commands.js'), 'create-admin', ...admin], { env });
  const probe = new URL('report-memory.mjs', import.meta.url).href;
  const child = fork(join(WORKSPACE, 'dist/api/main.js'), { env, execArgv: ['--import', probe] });
  await once(child, 'message');
  return { child, secret, origin: `http://127.0.0.1:${port + 3}` };
}

/** Gives the cookie of a new teacher. */
async function signInTeacher(/** @type {string} */ origin, /** @type {string} */ password) {
  const headers = {
    'content-type': 'application/json',
    'x-mirqat-app': 'admin',
    'x-mirqat-secret': password,
    cookie: '',
  };
  const post = async (/** @type {string} */ path, /** @type {object} */ body) => {
    const reply = await fetch(origin + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    headers.cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? headers.cookie;
  };
  const teacher = {
    username: 'teacher',
    email: 'teacher@example.com',
    firstName: 'Bench',
    lastName: 'Teacher',
    password,
  };
  await post('/api/auth/login', { username: 'admin', password });
  await post('/api/admin/users', { ...teacher, role: 'teacher' });
  await post('/api/auth/login', teacher);
  return headers.cookie;
}

async function measure(/** @type {string} */ path, /** @type {number} */ chunkSize, /** @type {string} */ sha256) {
  const { child, secret, origin } = await startApi();
  const memory = async () => (child.send('report'), (await once(child, 'message'))[0]);
  try {
    const headers = { cookie: await signInTeacher(origin, secret) };
    await sleep(SETTLE_MS);
    const { now: before } = await memory();
    const started = performance.now();
    /** @type {string} */
    const url = await new Promise((resolve, onError) => {
      const endpoint = `${origin}/api/teacher/resumable-uploads`;
      const onSuccess = () => resolve(upload.url ?? '');
      const upload = new Upload(createReadStream(path), { endpoint, chunkSize, headers, onError, onSuccess });
      upload.start();
    });
    const seconds = (performance.now() - started) / 1000;
    const { peak } = await memory();
    const stored = await (await fetch(url, { headers })).json();
    const hash = createHash('sha256');
    await (
      await fetch(origin + stored.url, { headers })
    ).body?.pipeTo(new WritableStream({ write: (piece) => void hash.update(piece) }));
    if (hash.digest('hex') !== sha256) throw new Error('The stored video differs from the one sent');
    return {
      'before (MB)': Math.round(before / MB),
      'added at peak (MB)': Math.round((peak - before) / MB),
      seconds: Math.round(seconds),
    };
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

try {
  const path = join(folder, 'lecture.mp4');
  const sha256 = await writeVideo(path);
  const results = {
    '16 MB pieces': await measure(path, 16 * MB, sha256),
    'one request': await measure(path, Infinity, sha256),
  };
  console.log(
    `The API's resident memory during a 1 GB upload. Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`,
  );
  console.table(results);
  if (Object.values(results).some((result) => result['added at peak (MB)'] >= ALLOWED_MB)) {
    console.error(`An upload must add less than ${ALLOWED_MB} MB.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
