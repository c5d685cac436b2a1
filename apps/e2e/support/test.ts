import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Client } from 'pg';
import { addressesOf, createAdmin, freshEnvironment, launch } from './launch';

export const PHONE = { width: 360, height: 780 };
export const DESKTOP = { width: 1366, height: 900 };

/** As production begins: no demo, and an admin made on the command line. */
async function emptySite(settings) {
  const env = await freshEnvironment({ DEMO: 'false', ...settings });
  await createAdmin(env);
  return env;
}

/** None where there is no PostgreSQL, which leaves the site on the embedded database. */
async function newDatabase() {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return undefined;
  const name = `journey_${process.pid}`;
  const client = new Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(name, server).href;
}

const SET_UPS = {
  demo: async () => freshEnvironment({ DATABASE_URL: await newDatabase() }),
  embedded: emptySite,
  janus: () => emptySite({ JANUS_URL: process.env.JANUS_URL, JANUS_SECRET: process.env.JANUS_SECRET }),
};

export const test = base.extend({
  setUp: ['demo', { option: true, scope: 'worker' }],

  /** The addresses of a site that the real launcher started. */
  site: [
    async ({ setUp }, use) => {
      const env = await SET_UPS[setUp]();
      const site = launch(env);
      await site.ready();
      await use(addressesOf(env));
      await site.stop();
      rmSync(env.DATA_DIR, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  /** Opens one person's browser. The test fails on a script error, a policy violation or a 5xx in any of them. */
  async openBrowser({ browser }, use) {
    const faults = [];
    const contexts = [];
    await use(async (baseURL, options = {}) => {
      // A zone far from the site's, so that a date formatted in the browser's own zone would show.
      const context = await browser.newContext({
        baseURL,
        viewport: DESKTOP,
        locale: 'en-US',
        timezoneId: 'America/Los_Angeles',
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
