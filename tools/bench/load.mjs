// Load in short rounds that alternate with the floor's, so that a ratio outlives a noisy neighbour.
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';

const CONNECTIONS = 16;
const ROUND = { duration: 1 };
/** V8 compiles a path fully only after thousands of calls. */
const WARM_UP = { duration: 5 };
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const SETTLE_MS = 200;
const LONGEST_SETTLE_MS = 15_000;
const FLOOR_PAGES = 10;

/** @typedef {{ origin: string, next: () => autocannon.Request }} Target */

/** @typedef {{ duration: number }} Length */

/** The value that this share of the others do not exceed. */
export function quantile(/** @type {number[]} */ values, /** @type {number} */ share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Rounds a figure away from its goal, so that a near miss cannot pass. */
export function rounded(/** @type {(value: number) => number} */ way, /** @type {number} */ value, digits = 2) {
  return way(value * 10 ** digits) / 10 ** digits;
}

/** Answers a second. A run in which any request fails measures nothing. */
async function rateOf(/** @type {Target} */ { origin, next }, /** @type {Length} */ length) {
  const result = await autocannon({
    url: origin,
    connections: CONNECTIONS,
    ...length,
    sampleInt: 100,
    requests: [{ setupRequest: (request) => ({ ...request, ...next() }) }],
  });
  if (result.non2xx + result.errors > 0) {
    throw new Error(`${result.errors} errors and ${JSON.stringify(result.statusCodeStats)} from ${next().path}`);
  }
  return result['2xx'] / result.duration;
}

/** The requests that were under way when a round ended would slow the next, so they get twice the time that they need. */
const settle = (/** @type {number} */ rate) =>
  sleep(Math.min(LONGEST_SETTLE_MS, SETTLE_MS + (2000 * CONNECTIONS) / rate));

/** @type {(origin: string) => Promise<Target>} */
export async function warmFloor(origin) {
  let turn = 0;
  const floor = { origin, next: () => ({ path: `/?page=${1 + (turn++ % FLOOR_PAGES)}` }) };
  await rateOf(floor, WARM_UP);
  return floor;
}

/** Each round of the subject is divided by the mean of the floor's rounds on either side. */
export async function againstFloor(
  /** @type {Target} */ floor,
  /** @type {Target} */ subject,
  /** @type {{ warmUp: Length, round: Length }} */ { warmUp, round } = { warmUp: WARM_UP, round: ROUND },
) {
  await settle(await rateOf(subject, warmUp));
  const rounds = [];
  let before = await rateOf(floor, ROUND);
  while (rounds.length < ROUNDS) {
    const rate = await rateOf(subject, round);
    await settle(rate);
    const after = await rateOf(floor, ROUND);
    rounds.push({ rate, floor: (before + after) / 2 });
    before = after;
  }
  const ratios = rounds.map((round) => round.rate / round.floor);
  const median = (/** @type {number[]} */ values) => quantile(values, 0.5);
  const short = (/** @type {number} */ ratio) => rounded(Math.floor, ratio, ratio < 0.1 ? 3 : 2);
  return {
    'a second': Math.round(median(rounds.map(({ rate }) => rate))),
    floor: Math.round(median(rounds.map((round) => round.floor))),
    ratio: short(median(ratios)),
    range: `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`,
  };
}
