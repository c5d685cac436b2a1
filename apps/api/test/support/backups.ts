import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { ArchiveReader, readWhole } from '../../src/platform/backups/archive-reader';
import { sourceInFile } from '../../src/platform/backups/archive-source';
import { ArchiveWriter } from '../../src/platform/backups/archive-writer';
import { connect } from '../../src/platform/database/connection';
import { migrate } from '../../src/platform/database/migrate';
import { schema } from '../../src/schema';

export const NEVER = new AbortController().signal;

/** A folder for the test file, and a maker of unused paths in it. */
export function useScratch() {
  let folder;
  beforeAll(async () => (folder = await mkdtemp(join(tmpdir(), 'mirqat-backups-'))));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return () => join(folder, randomBytes(6).toString('hex'));
}

/** An empty database whose owner is no superuser, as a hosted PostgreSQL gives. Its clock and dates are not ours. */
export async function ownedDatabase() {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const client = new Client(url.href);
  const name = `owner_${randomBytes(6).toString('hex')}`;
  await client.connect();
  try {
    await client.query(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
    await client.query(`CREATE DATABASE ${name} OWNER ${name}`);
    await client.query(`ALTER DATABASE ${name} SET timezone = 'Asia/Kathmandu'`);
  } finally {
    await client.end();
  }
  return Object.assign(url, { username: name, password: name, pathname: name }).href;
}

/** The list of backups follows the store, and the rest are a restore's own notes. */
const NOT_FROM_BACKUP = /^(backups|restores|document_series|lost_documents|missing_records)/;

/** Every row, sequence, guard and unfinished job, read in another way than a backup reads them. */
export function databaseOf(dataSource) {
  return dataSource.transaction(async (tx) => {
    await tx.query(`SET LOCAL timezone = 'UTC'`);
    const column = async (sql) => (await tx.query(sql)).map((row) => Object.values(row)[0]).sort();
    const tables = {};
    for (const name of await column(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`))
      if (!NOT_FROM_BACKUP.test(name)) tables[name] = await column(`SELECT to_jsonb(t)::text FROM "${name}" t`);
    const ours = `(SELECT oid FROM pg_class WHERE relnamespace = 'public'::regnamespace)`;
    return {
      tables,
      sequences: (await column(`SELECT concat(sequencename, ' ', last_value) FROM pg_sequences`)).filter(
        (name) => !NOT_FROM_BACKUP.test(name),
      ),
      indexes: await column(`SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'`),
      keys: await column(
        `SELECT concat(conname, pg_get_constraintdef(oid)) FROM pg_constraint WHERE contype = 'f' AND conrelid IN ${ours}`,
      ),
      triggers: await column(`SELECT concat(tgenabled, pg_get_triggerdef(oid)) FROM pg_trigger WHERE NOT tgisinternal`),
      jobs: await column(`SELECT (to_jsonb(j) - 'keep_until')::text FROM pgboss.job j WHERE state <> 'completed'`),
    };
  });
}

/** The checksum of each file under a folder. */
export async function checksumsUnder(folder) {
  const entries = existsSync(folder) ? await readdir(folder, { recursive: true, withFileTypes: true }) : [];
  const checksums = {};
  for (const path of entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name)))
    checksums[path.slice(folder.length + 1)] = createHash('sha256')
      .update(await readFile(path))
      .digest('hex');
  return checksums;
}

export async function uploadsOf({ dataDir }) {
  const files = Object.entries(await checksumsUnder(join(dataDir, 'files')));
  return Object.fromEntries(files.filter(([key]) => !/^(backups|resumable)\//.test(key)));
}

/** An archive's parts, by name. */
export async function partsOf(path) {
  const [reader, parts] = [await ArchiveReader.open(await sourceInFile(path)), new Map()];
  await reader
    .walk(NEVER, async (part) => void parts.set(part.name, await readWhole(part)))
    .finally(() => reader.close());
  return parts;
}

/** Writes an archive with correct checksums, whatever its parts are. */
export async function writeParts(path, parts) {
  await ArchiveWriter.write(path, NEVER, async (writer) => {
    for (const [name, content] of parts) await writer.addWhole(name, Buffer.from(content));
  });
  return path;
}

const LAST_RELEASED_MIGRATION = 1798280000000;

export const RELEASED_MIGRATIONS = schema.migrations.filter(
  ({ name }) => Number(name.slice(-13)) <= LAST_RELEASED_MIGRATION,
);

export async function migrated(place, migrations, work) {
  const { dataSource, close } = await connect(place, { ...schema, migrations });
  try {
    await migrate(dataSource);
    return await work(dataSource);
  } finally {
    await close();
  }
}
