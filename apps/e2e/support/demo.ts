import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { freshEnvironment, launch, WORKSPACE } from './launch';

/** Playwright empties this folder before each run. */
const LOADED_FILES = join(WORKSPACE, 'test-results/demo-files');

async function loadDemo(client, server) {
  await client.query('DROP DATABASE IF EXISTS demo_draft');
  await client.query('CREATE DATABASE demo_draft');
  const env = await freshEnvironment({ DATABASE_URL: new URL('demo_draft', server).href });
  const site = launch(env);
  await site.ready();
  await site.stop();
  cpSync(join(env.DATA_DIR, 'files'), LOADED_FILES, { recursive: true });
  rmSync(env.DATA_DIR, { recursive: true });
  await client.query('ALTER DATABASE demo_draft RENAME TO demo');
}

/** On PostgreSQL the first worker loads the demo and each takes a copy. Without it, each loads its own. */
export async function demoEnvironment() {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return freshEnvironment();
  const name = `journey_${process.pid}`;
  const client = new Client(server);
  await client.connect();
  try {
    await client.query('SELECT pg_advisory_lock(1)');
    if ((await client.query(`SELECT FROM pg_database WHERE datname = 'demo'`)).rowCount === 0)
      await loadDemo(client, server);
    await client.query(`CREATE DATABASE ${name} TEMPLATE demo`);
  } finally {
    await client.end();
  }
  const env = await freshEnvironment({ DATABASE_URL: new URL(name, server).href });
  cpSync(LOADED_FILES, join(env.DATA_DIR, 'files'), { recursive: true });
  return env;
}
