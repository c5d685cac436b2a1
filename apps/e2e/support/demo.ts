import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Client } from 'pg';
import { freshEnvironment, launch, WORKSPACE } from './launch';

const SERVER = process.env.TEST_DATABASE_URL;

/** Playwright empties `test-results` before each run. Workers share one copy only where a server's lock guards it. */
const LOADED_DATA = join(WORKSPACE, 'test-results', SERVER ? 'demo' : `demo-${process.env.TEST_PARALLEL_INDEX}`);

const addressOf = (database) => ({ DATABASE_URL: new URL(database, SERVER).href });

/** Otherwise every copy would do the demo's first jobs again. */
async function finishJobs(url) {
  const client = new Client(url);
  await client.connect();
  const due = `SELECT name FROM pgboss.job WHERE state < 'completed' AND start_after < now()`;
  await expect
    .poll(async () => (await client.query(due)).rows, { timeout: 120_000 })
    .toEqual([])
    .finally(() => client.end());
}

async function loadDemo(settings = {}) {
  const env = await freshEnvironment(settings);
  const site = launch(env);
  await site.ready();
  if (env.DATABASE_URL) await finishJobs(env.DATABASE_URL);
  await site.stop();
  cpSync(env.DATA_DIR, LOADED_DATA, { recursive: true });
  rmSync(env.DATA_DIR, { recursive: true });
}

async function copyOnServer() {
  const name = `journey_${process.pid}`;
  const client = new Client(SERVER);
  await client.connect();
  try {
    await client.query('SELECT pg_advisory_lock(1)');
    if ((await client.query(`SELECT FROM pg_database WHERE datname = 'demo'`)).rowCount === 0) {
      await client.query('DROP DATABASE IF EXISTS demo_draft');
      await client.query('CREATE DATABASE demo_draft');
      await loadDemo(addressOf('demo_draft'));
      await client.query('ALTER DATABASE demo_draft RENAME TO demo');
    }
    await client.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    await client.query(`CREATE DATABASE ${name} TEMPLATE demo`);
  } finally {
    await client.end();
  }
  return addressOf(name);
}

/** A copy of the demo, which is loaded only once. It takes the place of this worker's last copy. */
export async function demoEnvironment() {
  if (!SERVER && !existsSync(LOADED_DATA)) await loadDemo();
  const env = await freshEnvironment(SERVER ? await copyOnServer() : {});
  cpSync(LOADED_DATA, env.DATA_DIR, { recursive: true });
  return env;
}
