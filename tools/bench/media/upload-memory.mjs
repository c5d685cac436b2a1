// How much memory the built API takes on while it receives, checks and stores a 1 GB video.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Upload } from 'tus-js-client';
import { WORKSPACE } from '../../scripts/run.mjs';
import { MACHINE, startApi } from '../api.mjs';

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

async function measure(/** @type {string} */ path, /** @type {number} */ chunkSize, /** @type {string} */ sha256) {
  const api = await startApi({}, ['--import', new URL('../report-memory.mjs', import.meta.url).href]);
  const { child, origin } = api;
  const memory = async () => (child.send('report'), (await once(child, 'message'))[0]);
  try {
    const { headers } = await api.newPerson('teacher');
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
    await api.stop();
  }
}

try {
  const path = join(folder, 'lecture.mp4');
  const sha256 = await writeVideo(path);
  const results = {
    '16 MB pieces': await measure(path, 16 * MB, sha256),
    'one request': await measure(path, Infinity, sha256),
  };
  console.log(`The API's resident memory during a 1 GB upload. ${MACHINE}`);
  console.table(results);
  if (Object.values(results).some((result) => result['added at peak (MB)'] >= ALLOWED_MB)) {
    console.error(`An upload must add less than ${ALLOWED_MB} MB.`);
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
