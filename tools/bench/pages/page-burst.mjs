// Bursts of signed-out visitors on the large site's public pages, against the floor.
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { MACHINE } from '../api.mjs';
import { startFloor } from '../floor.mjs';
import { againstFloor, quantile, warmFloor } from '../load.mjs';
import { startStorefront } from './page-site.mjs';
import { openSite, query } from '../site.mjs';

const GOAL = 0.5;
/** A round is longer than a page goes without being renewed, so that every figure pays for renewing it. */
const LENGTHS = { warmUp: { duration: 4 }, round: { duration: 4 } };
const FLOOD = { connections: 200, duration: 10 };
const PROBE_TIMEOUT_MS = 10_000;
const headers = { 'accept-encoding': 'gzip, br' };

const { url: DATABASE_URL } = await openSite('large');
const courses = await query(DATABASE_URL, `SELECT id FROM courses WHERE status = 'published' ORDER BY id`);
let turn = 0;
const anotherCourse = () => `/course/${courses[turn++ % courses.length].id}`;
const sharedLink = () => `/course/${courses[0].id}?fbclid=${turn++}`;
const ROWS = [
  { name: 'the catalogue', nextPath: () => '/courses', isCaching: true },
  { name: 'a shared course link', nextPath: sharedLink, isCaching: true },
  { name: 'another course each time', nextPath: anotherCourse, isCaching: true },
  { name: 'the catalogue', nextPath: () => '/courses', isCaching: false },
];

/** What another visitor waits for one address meanwhile. */
async function probe(/** @type {string} */ url, /** @type {AbortSignal} */ until) {
  const waits = [];
  let failed = 0;
  while (!until.aborted) {
    const started = performance.now();
    const isServed = await fetch(url, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
      .then((reply) => reply.arrayBuffer().then(() => reply.ok))
      .catch(() => false);
    failed += Number(!isServed);
    waits.push(Math.round(performance.now() - started));
    await sleep(100);
  }
  return { requests: waits.length, medianMs: quantile(waits, 0.5), worstMs: Math.max(...waits), failed };
}

/** More distinct addresses than the host can render. The rest get the plain shell, which a browser fills by itself. */
async function flood(/** @type {string} */ origin) {
  const asset = /\/assets\/[^"]+\.svg/.exec(await (await fetch(`${origin}/courses`)).text())?.[0];
  const probing = new AbortController();
  const paths = [asset, '/api/settings/public', '/courses'];
  const probes = Promise.all(paths.map(async (path) => ({ path, ...(await probe(origin + path, probing.signal)) })));
  const result = await autocannon({
    url: origin,
    headers,
    ...FLOOD,
    requests: [{ setupRequest: (request) => ({ ...request, path: anotherCourse() }) }],
  });
  probing.abort();
  const others = await probes;
  const shells = result.statusCodeStats?.['503']?.count ?? 0;
  const failed = result.errors + result.non2xx - shells;
  console.log(
    `${FLOOD.connections} connections, each request for another course: ${Math.round(result['2xx'] / result.duration)}`,
    `pages and ${Math.round(shells / result.duration)} shells a second, and ${failed} failed,`,
    `${result.timeouts} of them by waiting too long. Meanwhile:`,
  );
  console.table(others);
  if (failed > 0 || others.some((other) => other.failed > 0)) process.exitCode = 1;
}

const floorServer = await startFloor(DATABASE_URL);
try {
  const floor = await warmFloor(floorServer.origin);
  const results = [];
  for (const isCaching of [true, false]) {
    const { origin, stop } = await startStorefront({ DATABASE_URL, CACHE: String(isCaching), RUN_JOBS: 'false' });
    try {
      for (const { name, nextPath } of ROWS.filter((row) => row.isCaching === isCaching)) {
        const figures = await againstFloor(floor, { origin, next: () => ({ path: nextPath(), headers }) }, LENGTHS);
        console.error(name, isCaching, ...Object.values(figures));
        results.push({ name, isCaching, ...figures, isMet: figures.ratio >= GOAL });
      }
      if (isCaching) await flood(origin);
    } finally {
      await stop();
    }
  }
  console.log(`One host and one API on the large site. The goal is a ratio of ${GOAL}. ${MACHINE}`);
  console.table(results);
  if (results.some(({ isMet }) => !isMet)) process.exitCode = 1;
} finally {
  await floorServer.stop();
}
