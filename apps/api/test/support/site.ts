import 'reflect-metadata';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from '@mirqat/server-runtime';
import { Client } from 'pg';
import { createApi } from '../../src/create-api';
import { ClockService, Config, DatabaseService } from '../../src/platform';
import { Visitor } from './visitor';

const serverUrl = process.env.TEST_DATABASE_URL;

/** The embedded database has one connection, which hides races, so a test of one is skipped there. */
export const itOnPostgres = serverUrl ? it : it.skip;

export const PANDOC = process.env.PANDOC_PATH ?? 'pandoc';
export const describeWithPandoc = spawnSync(PANDOC, ['--version']).status === 0 ? describe : describe.skip;

export const FFMPEG = process.env.FFMPEG_PATH ?? 'ffmpeg';
export const describeWithFfmpeg = spawnSync(FFMPEG, ['-version']).status === 0 ? describe : describe.skip;

async function onServer(sql) {
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

const nameIn = (url) => new URL(url).pathname.slice(1);

async function createDatabase(template = 'template1') {
  if (!serverUrl) return undefined;
  const name = `test_${randomBytes(6).toString('hex')}`;
  await onServer(`CREATE DATABASE ${name} TEMPLATE ${template} STRATEGY FILE_COPY`);
  return new URL(name, serverUrl).href;
}

let migrated;

/** A batch starts dozens of sites, so it migrates one database and copies that. */
async function createSiteDatabase() {
  if (!serverUrl || !process.env.TEST_BATCHES) return createDatabase();
  migrated ??= createDatabase().then(async (url) => {
    const first = new Site();
    await first.start({ DATABASE_URL: url });
    await first.stop();
    return nameIn(url);
  });
  return createDatabase(await migrated);
}

/** Otherwise a record of one line has the same id as its line, and using one for the other goes unnoticed. */
const SET_LINE_IDS_APART = `
  SELECT setval(sequence, 500000)
  FROM unnest(ARRAY['order_lines', 'document_lines']) name, pg_get_serial_sequence(name, 'id') sequence
  WHERE pg_sequence_last_value(sequence) IS NULL`;

/** A real API on loopback, with its own migrated database and data folder. */
export class Site {
  api;
  config;
  url;
  ownDatabase;

  async start(settings = {}) {
    const isNew = !this.config;
    this.config ??= new Config({
      DATA_DIR: await mkdtemp(join(tmpdir(), 'mirqat-test-')),
      DATABASE_URL: 'DATABASE_URL' in settings ? undefined : (this.ownDatabase = await createSiteDatabase()),
      SESSION_SECRET: randomBytes(32).toString('hex'),
      PROXY_SECRET: randomBytes(32).toString('hex'),
      LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
      FFMPEG_PATH: FFMPEG,
      PANDOC_PATH: PANDOC,
      ...settings,
    });
    this.api = await createApi(this.config);
    if (isNew) await this.rows(SET_LINE_IDS_APART);
    const server = this.api.app.getHttpServer();
    await listen(server, '127.0.0.1', 0);
    this.url = `http://127.0.0.1:${server.address().port}`;
  }

  async restart() {
    await this.api.close();
    await this.start();
  }

  async stop() {
    await this.api?.close();
    await rm(this.config.dataDir, { recursive: true, force: true });
    // Removing them all at the end, once they have been written to the disk, takes minutes.
    if (this.ownDatabase) await onServer(`DROP DATABASE IF EXISTS ${nameIn(this.ownDatabase)} WITH (FORCE)`);
  }

  get(provider) {
    return this.api.app.get(provider);
  }

  rows(sql, values) {
    return this.get(DatabaseService)
      .driverQuery(sql, values)
      .then(({ rows }) => rows);
  }

  /** A browser with no cookies, behind the host of one app. */
  visitor(app = 'storefront') {
    return new Visitor(this, app);
  }

  /** Stops the API's clock at a moment, until the end of the test. */
  setTime(moment) {
    jest.spyOn(this.get(ClockService), 'now').mockImplementation(() => new Date(moment));
  }
}

/** One site for the test file. */
export function useSite(settings = {}) {
  const site = new Site();
  beforeAll(() => site.start(settings));
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => site.stop());
  return site;
}
