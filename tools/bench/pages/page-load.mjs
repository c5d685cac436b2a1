// A first visit to each public page on a slow phone, beside the same HTML with its scripts blocked.
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/programs.mjs';
import { MACHINE } from '../api.mjs';
import { quantile, rounded } from '../load.mjs';
import { startStorefront } from './page-site.mjs';

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const GOALS = { scriptKb: 260, ratio: 1.5, shift: 0.05 };
const PHONE = { viewport: { width: 360, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Lighthouse's slow 4G: 150 ms, 1.6 Mbit/s down and 750 kbit/s up, with a processor four times slower. */
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const SLOWDOWN = 4;

const median = (/** @type {number[]} */ values) => quantile(values, 0.5);

/** Runs in the page. Shifts are summed over the whole load, which is stricter than the worst window. */
function readPage() {
  /** @type {(type: string) => (PerformanceEntry & { value?: number, element?: Element })[]} */
  const entries = (type) => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType('resource'));
  const scripts = files.filter(({ name }) => new URL(name).pathname.endsWith('.js'));
  const largest = entries('largest-contentful-paint').at(-1);
  return {
    paintMs: largest?.startTime ?? NaN,
    element: largest?.element?.localName,
    shift: entries('layout-shift').reduce((sum, { value = 0 }) => sum + value, 0),
    scripts: scripts.length,
    scriptKb: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
    // The app asks who is signed in as soon as it has taken the page over.
    readyMs: files.find(({ name }) => name.endsWith('/api/auth/user'))?.startTime ?? NaN,
  };
}

/** @type {(browser: import('@playwright/test').Browser, url: string, hasScript: boolean) => Promise<ReturnType<typeof readPage>>} */
async function visit(browser, url, hasScript) {
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    const tools = await context.newCDPSession(page);
    await tools.send('Network.enable');
    await tools.send('Network.emulateNetworkConditions', LINE);
    await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    // Switching JavaScript off would also load every lazy image, and so flatter the comparison.
    if (!hasScript) await tools.send('Network.setBlockedURLs', { urls: ['*.js'] });
    // Whether the host happens to have the page ready must not decide the ratio.
    await (await fetch(url)).arrayBuffer();
    await Promise.all([hasScript && page.waitForResponse('**/api/auth/user'), page.goto(url)]);
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(500);
    return await page.evaluate(readPage);
  } finally {
    await context.close();
  }
}

const browser = await chromium.launch({ executablePath: findChromium() ?? undefined });
const site = await startStorefront({ DEMO: 'true', DATA_DIR: process.env.BENCH_DATA_DIR });
try {
  const [course] = await (await fetch(`${site.origin}/api/courses/featured`)).json();
  const results = [];
  for (const path of ['/', '/courses', `/course/${course.id}`]) {
    const url = site.origin + path;
    // The server resizes each picture on its first request.
    await visit(browser, url, false);
    const full = [];
    const bare = [];
    for (let run = 0; run < RUNS; run++) {
      full.push(await visit(browser, url, true));
      bare.push(await visit(browser, url, false));
    }
    const [paintMs, bareMs] = [median(full.map((run) => run.paintMs)), median(bare.map((run) => run.paintMs))];
    results.push({
      path,
      scripts: full[0]?.scripts,
      scriptKb: Number(Math.max(...full.map((run) => run.scriptKb)).toFixed(1)),
      element: full[0]?.element,
      paintMs: Math.round(paintMs),
      noScriptMs: Math.round(bareMs),
      ratio: rounded(Math.ceil, paintMs / bareMs),
      shift: Number(Math.max(...full.map((run) => run.shift)).toFixed(4)),
      readyMs: Math.round(median(full.map((run) => run.readyMs))),
    });
    console.error(...Object.values(results.at(-1) ?? {}));
  }
  console.log(`Median times and worst shift of ${RUNS} first visits. Chromium ${browser.version()}, ${MACHINE}`);
  console.table(results);
  console.log(`The goals are ${GOALS.scriptKb} kB, a ratio of ${GOALS.ratio} and a shift under ${GOALS.shift}.`);
  if (!results.every((row) => row.scriptKb <= GOALS.scriptKb && row.ratio <= GOALS.ratio && row.shift < GOALS.shift))
    process.exitCode = 1;
} finally {
  await browser.close();
  await site.stop();
}
