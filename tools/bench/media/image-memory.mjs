// How much memory the built API and its decoders take on when eight people upload the heaviest images at once (Linux).
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { MACHINE, startApi } from '../api.mjs';

const MB = 1_000_000;
const ALLOWED_MB = 400;
const PEOPLE = 8;
/** Start-up leaves garbage behind, and an upload that reused its room would look free. */
const SETTLE_MS = 30_000;
const ROUTES = { avatar: '/api/user/avatar', cover: '/api/teacher/upload/image' };

const canvas = (/** @type {number} */ width, /** @type {number} */ height, /** @type {3 | 4} */ channels = 3) =>
  sharp({ create: { width, height, channels, background: '#00808080' } });

/** sharp cannot write a HEIC. These repeat one small frame from x265, or hold one plain one. */
const heic = (/** @type {string} */ name) => ({
  toBuffer: () => readFile(new URL(`heic/${name}.heic`, import.meta.url)),
});

/** Each kind at the most that is taken of it. @type {[string, keyof typeof ROUTES, { toBuffer(): Promise<Buffer> }][]} */
const IMAGES = [
  [
    '64 MP progressive JPEG, 4:4:4',
    'avatar',
    canvas(8000, 8000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }),
  ],
  ['64 MP progressive JPEG, 4:2:0', 'avatar', canvas(8000, 8000).jpeg({ progressive: true })],
  ['49 MP interlaced PNG', 'cover', canvas(7000, 7000, 4).png({ progressive: true })],
  ['64 MP PNG, 16,384 wide', 'cover', canvas(16_384, 3900, 4).png()],
  ['49 MP lossless WebP', 'cover', canvas(7000, 7000, 4).webp({ lossless: true, effort: 0 })],
  ['16 MP GIF', 'cover', canvas(4000, 4000).gif({ effort: 1 })],
  ['64 MP HEIC in tiles', 'avatar', heic('64-in-tiles')],
  ['24 MP HEIC in one piece', 'cover', heic('24-whole')],
  ['10 MP transparent AVIF', 'cover', canvas(4000, 2500, 4).avif({ effort: 0 })],
];

/** The resident bytes of a process and its children. @returns {number} */
function residentBytes(/** @type {string} */ pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1024;
    // Until it starts its program, a child shows its parent's pages as its own.
    const children = (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).filter(
      (child) => readFileSync(`/proc/${child}/cmdline`, 'utf8') !== readFileSync(`/proc/${pid}/cmdline`, 'utf8'),
    );
    return children.reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    // It ended between two reads.
    return 0;
  }
}

const api = await startApi();
const memory = () => residentBytes(String(api.child.pid));
let peak = 0;
setInterval(() => (peak = Math.max(peak, memory())), 5).unref();
try {
  const people = [];
  while (people.length < PEOPLE) people.push(await api.newPerson('teacher'));
  const [files] = await Promise.all([Promise.all(IMAGES.map(([, , image]) => image.toBuffer())), sleep(SETTLE_MS)]);
  // One process takes them all, so each row includes what the rows before it left behind.
  const before = memory();
  const results = [];
  for (const [index, [image, route]] of IMAGES.entries()) {
    const body = new FormData();
    body.set('file', new Blob([new Uint8Array(files[index] ?? [])]), 'picture');
    peak = 0;
    const started = performance.now();
    const replies = await Promise.all(
      people.map(({ headers }) => fetch(api.origin + ROUTES[route], { method: 'POST', headers, body })),
    );
    const seconds = Math.round((performance.now() - started) / 1000);
    const taken = replies.filter(({ ok }) => ok).length;
    results.push({ image, route, taken, addedMb: Math.round((peak - before) / MB), seconds });
  }
  console.log(`What ${PEOPLE} images at once add to the API's ${Math.round(before / MB)} MB, at the peak. ${MACHINE}`);
  console.table(results);
  if (results.some(({ addedMb, taken }) => addedMb > ALLOWED_MB || taken < PEOPLE)) {
    console.error(`Every image must be taken, and together they may add ${ALLOWED_MB} MB at most.`);
    process.exitCode = 1;
  }
} finally {
  await api.stop();
}
