// The busiest routes on the large site against the floor, and the API's memory meanwhile.
// BENCH_ONLY is a pattern for the rows to run, such as `search` or `caching off`.
import { MACHINE } from '../api.mjs';
import { busyRoutes } from './busy-routes.mjs';
import { startFloor } from '../floor.mjs';
import { againstFloor, warmFloor } from '../load.mjs';
import { openSite, query, serveSite } from '../site.mjs';

const MOST_MB = 250;
const wanted = new RegExp(process.env.BENCH_ONLY ?? '');

const site = await openSite('large');
const courseIds = (await query(site.url, `SELECT id FROM courses WHERE status = 'published'`)).map(({ id }) => id);
// A report of seconds that an earlier run has already watched would be less work.
await query(site.url, `UPDATE lesson_progress SET watched = '[]' WHERE user_id = ANY($1)`, [
  site.scenes.map(({ student }) => student),
]);

/** @type {Record<string, { isMet: boolean } & Record<string, unknown>>} */
const results = {};
const floorServer = await startFloor(site.url);
try {
  const floor = await warmFloor(floorServer.origin);
  for (const isCaching of [false, true]) {
    const label = (/** @type {string} */ name) => `${name}, caching ${isCaching ? 'on' : 'off'}`;
    const routes = Object.entries(busyRoutes(site, courseIds)).filter(([name]) => wanted.test(label(name)));
    const formats = ['csv', 'xlsx'].filter((format) => isCaching && wanted.test(label(`export ${format}`)));
    if (routes.length + formats.length === 0) continue;
    const { origin, peakMemory, stop } = await serveSite(site, { isCaching });
    try {
      for (const [name, { goal, next }] of routes) {
        await peakMemory();
        const figures = await againstFloor(floor, { origin, next });
        const MB = await peakMemory();
        results[label(name)] = { ...figures, goal, MB, isMet: figures.ratio >= goal && MB < MOST_MB };
        console.error(label(name), ...Object.values(figures), MB);
      }
      for (const format of formats) {
        await peakMemory();
        const started = performance.now();
        const reply = await fetch(`${origin}/api/admin/users/export?format=${format}`, { headers: site.headersOf(1) });
        if (!reply.ok) throw new Error(`The export was answered ${reply.status}`);
        await reply.body?.pipeTo(new WritableStream());
        const [seconds, MB] = [Math.round((performance.now() - started) / 1000), await peakMemory()];
        results[label(`export ${format}`)] = { seconds, MB, isMet: MB < MOST_MB };
        console.error(label(`export ${format}`), seconds, MB);
      }
    } finally {
      await stop();
    }
  }
} finally {
  await floorServer.stop();
}

console.log(`One API process on the large site. ${MACHINE}`);
console.table(results);
if (Object.values(results).some(({ isMet }) => !isMet)) process.exitCode = 1;
