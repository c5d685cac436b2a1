import { ensureBuilt } from './prepare.mjs';
import { canRunJanus, findChromium, findFfmpeg, findPandoc, findPostgres, missingForCluster } from './programs.mjs';
import { runOrExit } from './run.mjs';

const chromium = findChromium();
const hasPostgres = findPostgres() !== null && process.env.TEST_DATABASE !== 'embedded';
const hasJanus = canRunJanus();
const lacking = missingForCluster();
const skipped = [
  ...(lacking.length > 0 ? [`the tests of the production shape (they need ${lacking.join(', ')})`] : []),
  ...(hasPostgres
    ? []
    : ['the tests of races and the journey on PostgreSQL (no PostgreSQL; the rest use the embedded database)']),
  ...(findFfmpeg() ? [] : ['the tests of video conversion (ffmpeg is not on the PATH or in FFMPEG_PATH)']),
  ...(findPandoc() ? [] : ["the tests of Word's equations (pandoc is not on the PATH or in PANDOC_PATH)"]),
  ...(chromium ? [] : ['the browser tests (Chromium is not on the PATH or in CHROMIUM_PATH)']),
  ...(hasJanus ? [] : ['the live class through Janus (it needs janus, ip and a network namespace)']),
];

if (process.env.CI === 'true' && skipped.length > 0) {
  console.error(`With CI=true nothing may be skipped, but this machine would skip ${skipped.join(' and ')}.`);
  process.exit(1);
}

await ensureBuilt();
const inTurn = ['--parallel=1', '--output-style=stream-without-prefixes'];
await runOrExit('nx', ['run-many', '--target=test', ...inTurn], { TEST_BATCHES: 'true' });
if (chromium) await runOrExit('nx', ['run', 'e2e:e2e', ...inTurn]);
if (chromium && hasJanus) await runOrExit('nx', ['run', 'e2e:e2e-janus', ...inTurn]);
for (const tests of skipped) console.log(`Skipped ${tests}.`);
