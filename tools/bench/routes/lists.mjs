// The p95 of every list, dashboard and report on the large site, against its p95 on the usual one.
// BENCH_ONLY is a pattern for the routes to run. BENCH_TURNS bounds each. CACHE=true runs them with caching on.
import { MACHINE } from '../api.mjs';
import { listRoutes } from './list-routes.mjs';
import { quantile, rounded } from '../load.mjs';
import { openSite, serveSite } from '../site.mjs';

const GOAL = 2;
const WARM_UP_TURNS = 8;
const MOST_TURNS = Number(process.env.BENCH_TURNS ?? 100);
/** A slow route stops at these turns once it has had its time. */
const LEAST_TURNS = 20;
const ROUTE_MS = 1500;
/** Except one so slow that even those would take minutes. */
const LONGEST_ROUTE_MS = 12_000;

const wanted = new RegExp(process.env.BENCH_ONLY ?? '');
const isCaching = process.env.CACHE === 'true';

/** @typedef {{ site: import('../site.mjs').Site, api: Awaited<ReturnType<typeof serveSite>> }} Served */

/** @type {(served: Served, ask: import('./list-routes.mjs').Ask, turn: number) => Promise<number>} */
async function time({ site, api }, ask, turn) {
  const { path, headers } = ask(site, turn);
  const started = performance.now();
  const reply = await fetch(api.origin + path, { headers });
  const body = await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`${path}: ${Buffer.from(body).toString()}`);
  return performance.now() - started;
}

/** One request at a time, to each site in turn. */
async function measure(/** @type {Served[]} */ sites, /** @type {import('./list-routes.mjs').Ask} */ ask) {
  const started = performance.now();
  const hasHad = (/** @type {number} */ ms) => performance.now() - started > ms;
  for (let turn = 0; turn < WARM_UP_TURNS && !hasHad(ROUTE_MS / 3); turn++)
    for (const served of sites) await time(served, ask, MOST_TURNS + turn);
  const isDone = (/** @type {number} */ turn) =>
    turn >= MOST_TURNS || hasHad(turn < LEAST_TURNS ? LONGEST_ROUTE_MS : ROUTE_MS);
  /** @type {number[][]} */
  const times = sites.map(() => []);
  for (let turn = 0; turn === 0 || !isDone(turn); turn++)
    for (const [index, served] of sites.entries()) times[index]?.push(await time(served, ask, turn));
  const [usual = NaN, large = NaN] = times.map((each) => quantile(each, 0.95));
  const [usualMedian = NaN, largeMedian = NaN] = times.map((each) => quantile(each, 0.5));
  const short = (/** @type {number} */ value) => Number(value.toFixed(1));
  return {
    turns: times[0]?.length,
    'usual ms': short(usual),
    'large ms': short(large),
    ratio: rounded(Math.ceil, large / usual, 1),
    'of medians': short(largeMedian / usualMedian),
  };
}

/** @type {Served[]} */
const sites = [];
try {
  for (const size of /** @type {const} */ (['usual', 'large'])) {
    const site = await openSite(size);
    sites.push({ site, api: await serveSite(site, { isCaching }) });
  }
  const results = [];
  for (const [name, ask] of listRoutes().filter(([route]) => wanted.test(route))) {
    const figures = await measure(sites, ask);
    console.error(name, ...Object.values(figures));
    results.push({ name, ...figures });
  }
  results.sort((a, b) => b.ratio - a.ratio);
  console.log(`p95 on the usual and the large site, caching ${isCaching ? 'on' : 'off'}. ${MACHINE}`);
  console.table(Object.fromEntries(results.map(({ name, ...figures }) => [name, figures])));
  const met = results.filter(({ ratio }) => ratio <= GOAL).length;
  console.log(`${met} of ${results.length} are within ${GOAL} times.`);
  if (met < results.length) process.exitCode = 1;
} finally {
  for (const { api } of sites) await api.stop();
}
