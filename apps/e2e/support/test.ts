import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Cluster } from '../deployment/support/cluster';
import { SiteClock } from './clock/site-clock';
import { demoEnvironment } from './demo';
import { installPackage } from './install';
import { addressesOf, createAdmin, freshEnvironment, launch } from './launch';

export const PHONE = { width: 360, height: 780 };
export const DESKTOP = { width: 1366, height: 900 };

/** As production begins: no demo, and an admin made on the command line. */
async function emptySite(settings, mirqat = undefined) {
  const env = await freshEnvironment({ DEMO: 'false', ...settings });
  await createAdmin(env, mirqat);
  return env;
}

async function serve(env, ...command) {
  const running = launch(env, ...command);
  await running.ready();
  return {
    addresses: addressesOf(env),
    async remove() {
      await running.stop();
      rmSync(env.DATA_DIR, { recursive: true });
    },
  };
}

const SET_UPS = {
  demo: async () => serve(await demoEnvironment()),
  async movedClock() {
    const env = await demoEnvironment();
    const clock = new SiteClock(env.DATA_DIR);
    const site = await serve({ ...env, ...clock.env });
    return { ...site, addresses: { ...site.addresses, clock } };
  },
  janus: async () =>
    serve(await emptySite({ JANUS_URL: process.env.JANUS_URL, JANUS_SECRET: process.env.JANUS_SECRET })),
  cluster: (cluster) => ({ addresses: cluster.site }),
  async installed() {
    const { folder, program } = await installPackage();
    const site = await serve(await emptySite({}, [program]), [program, 'start'], folder);
    return { ...site, remove: () => site.remove().then(() => rmSync(folder, { recursive: true })) };
  },
};

const SET_UP_LIMIT = { timeout: 600_000 };

export const test = base.extend({
  setUp: ['demo', { option: true, scope: 'worker' }],

  /** The production shape, in the project that runs it. */
  cluster: [
    async ({ setUp }, use) => {
      const cluster = setUp === 'cluster' ? new Cluster() : null;
      try {
        await cluster?.start();
        await use(cluster);
      } finally {
        await cluster?.remove();
      }
    },
    { ...SET_UP_LIMIT, scope: 'worker' },
  ],

  /** Which files share a worker differs from run to run, so each gets a new site. Only the cluster is shared. */
  siteOfFile: [
    async ({ setUp, cluster }, use) => {
      let current;
      await use(async (file) => {
        if (current?.file !== file) {
          await current?.remove?.();
          current = undefined;
          current = { file, ...(await SET_UPS[setUp](cluster)) };
        }
        return current.addresses;
      });
      await current?.remove?.();
    },
    { ...SET_UP_LIMIT, scope: 'worker' },
  ],

  /** The addresses of a running site. */
  site: [async ({ siteOfFile }, use, { file }) => use(await siteOfFile(file)), SET_UP_LIMIT],

  /** Opens one person's browser. The test fails on a script error, a policy violation or a 5xx in any of them. */
  async openBrowser({ browser, cluster }, use) {
    const faults = [];
    const contexts = [];
    await use(async (baseURL, options = {}) => {
      // A zone far from the site's, so that a date formatted in the browser's own zone would show.
      const context = await browser.newContext({
        baseURL,
        viewport: DESKTOP,
        locale: 'en-US',
        timezoneId: 'America/Los_Angeles',
        // Each click would otherwise wait for a menu or a dialog to stop moving.
        reducedMotion: 'reduce',
        // Its proxy makes its own certificates.
        ignoreHTTPSErrors: cluster !== null,
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));
      page.on(
        'response',
        (response) => response.status() >= 500 && faults.push(`${response.status()} ${response.url()}`),
      );
      page.on('console', (message) => {
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          faults.push(message.text());
      });
      // A test that causes a fault on purpose takes it out of this list.
      return Object.assign(page, { faults });
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
