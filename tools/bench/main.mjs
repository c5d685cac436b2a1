import { ensureBuilt } from '../scripts/prepare.mjs';
import { run } from '../scripts/run.mjs';

/** Each benchmark, and the script that provides what it needs. */
const BENCHMARKS = {
  'upload-memory': [],
  'room-chat': ['tools/scripts/with-postgres.mjs', 'node'],
  'room-viewers': ['tools/scripts/with-janus.mjs', 'node'],
};

const chosen = process.argv.slice(2);
if (chosen.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

await ensureBuilt();
for (const [name, wrapper] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  if ((await run('node', [...wrapper, `tools/bench/${name}.mjs`])) !== 0) process.exitCode = 1;
}
