import { totalmem } from 'node:os';
import { ensureBuilt } from '../scripts/prepare.mjs';
import { run } from '../scripts/run.mjs';

const WITH_POSTGRES = ['tools/scripts/with-postgres.mjs', 'node'];
const WITH_JANUS = ['tools/scripts/with-janus.mjs', 'node'];

/** Each benchmark's folder, and the script that provides what it needs. */
const BENCHMARKS = {
  throughput: { folder: 'routes', wrapper: WITH_POSTGRES },
  lists: { folder: 'routes', wrapper: WITH_POSTGRES },
  'curriculum-edits': { folder: 'routes', wrapper: WITH_POSTGRES },
  'question-bank': { folder: 'routes', wrapper: WITH_POSTGRES },
  'class-skills': { folder: 'routes', wrapper: WITH_POSTGRES },
  'upload-memory': { folder: 'media', wrapper: [] },
  'image-memory': { folder: 'media', wrapper: [] },
  'video-conversion': { folder: 'media', wrapper: [] },
  'page-load': { folder: 'pages', wrapper: [] },
  'page-burst': { folder: 'pages', wrapper: WITH_POSTGRES },
  peer: { folder: 'routes', wrapper: WITH_POSTGRES },
  'room-chat': { folder: 'live', wrapper: WITH_POSTGRES },
  'room-viewers': { folder: 'live', wrapper: WITH_JANUS },
};

const chosen = process.argv.slice(2);
if (chosen.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

// A quarter of the memory, as PostgreSQL advises, up to what holds the large site.
process.env.TEST_POSTGRES_BUFFERS ??= `${Math.min(4096, Math.floor(totalmem() / 2 ** 22))}MB`;

await ensureBuilt();
for (const [name, { folder, wrapper }] of Object.entries(BENCHMARKS)) {
  // The peer is a download, so it runs only when named.
  if (chosen.length > 0 ? !chosen.includes(name) : name === 'peer') continue;
  if ((await run('node', [...wrapper, `tools/bench/${folder}/${name}.mjs`])) !== 0) process.exitCode = 1;
}
