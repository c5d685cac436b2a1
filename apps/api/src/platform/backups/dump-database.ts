import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { MEGABYTE } from '@mirqat/domain';
import type { QueryRunner } from 'typeorm';
import type { ArchiveWriter } from './archive-writer';
import { describeJobs, inTransaction, listSequences, listTables, quote, select } from './catalogue';
import { BackupError, CONTENTS_PART, JOBS_TABLE, LARGEST_PART_BYTES, rowsPartName, type Contents } from './format';

const CHUNK_CHARACTERS = 2 * MEGABYTE;
/** Each fetch is sized by the last, so that narrow rows come quickly and wide ones do not fill the memory. */
const FEWEST_ROWS = 50;
const MOST_ROWS = 2000;

/** It describes the store that the site has now, and is rebuilt from the store that a restored site has. */
const BACKUPS_TABLE = 'backups';
/** Failed jobs are kept for an admin to retry. The queue's own jobs are made again when it starts. */
const UNFINISHED_JOBS = `pgboss.job WHERE state NOT IN ('completed', 'cancelled') AND NOT starts_with(name, '__pgboss__')`;

interface Source {
  name: string;
  columns: string[];
  /** What follows `FROM`. */
  from: string;
}

async function listSources(runner: QueryRunner): Promise<Source[]> {
  const sources = (await listTables(runner)).map(({ name, columns }) => ({
    name,
    columns,
    from: quote(name) + (name === BACKUPS_TABLE ? ' WHERE false' : ''),
  }));
  const jobs = await describeJobs(runner);
  if (jobs) sources.push({ name: JOBS_TABLE, columns: jobs, from: UNFINISHED_JOBS });
  return sources.map((source) => ({ ...source, columns: source.columns.map(({ name }) => name) }));
}

async function describe(runner: QueryRunner, sources: Source[]): Promise<Contents> {
  const takenAt = new Date().toISOString();
  const migrations = await select<{ name: string }>(runner, 'SELECT name FROM migrations ORDER BY id');
  const sequences: Contents['sequences'] = [];
  // A sequence ignores the snapshot. Read after it was taken, it is past every id that the rows hold.
  for (const name of await listSequences(runner)) {
    const sql = `SELECT $1::text AS name, last_value::text AS value, is_called AS "isCalled" FROM ${quote(name)}`;
    sequences.push(...(await select<Contents['sequences'][number]>(runner, sql, [name])));
  }
  const queuesSql = `SELECT name, coalesce(policy, 'standard') AS policy FROM pgboss.queue
                     WHERE name IN (SELECT name FROM ${UNFINISHED_JOBS}) ORDER BY name`;
  return {
    takenAt,
    migrations: migrations.map(({ name }) => name),
    tables: sources.map(({ name, columns }) => ({ name, columns })),
    sequences,
    queues: sources.some(({ name }) => name === JOBS_TABLE) ? await select(runner, queuesSql) : [],
  };
}

/** Each row is a JSON array of its values as PostgreSQL prints them, so that JavaScript rounds nothing. */
async function* readChunks(runner: QueryRunner, { columns, from }: Source): AsyncGenerator<string[]> {
  const values = columns.map((name) => `${quote(name)}::text`).join(', ');
  await runner.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${from}`,
  );
  let [chunk, characters, wanted] = [[] as string[], 0, FEWEST_ROWS];
  for (;;) {
    const rows = await select<{ line: string }>(runner, `FETCH ${wanted} FROM dump`);
    let widest = 1;
    for (const { line } of rows) {
      chunk.push(line);
      characters += line.length;
      widest = Math.max(widest, line.length);
      if (characters < CHUNK_CHARACTERS) continue;
      yield chunk;
      [chunk, characters] = [[], 0];
    }
    if (rows.length < wanted) break;
    wanted = Math.min(Math.max(Math.floor(CHUNK_CHARACTERS / widest), FEWEST_ROWS), MOST_ROWS);
  }
  await runner.query('CLOSE dump');
  if (chunk.length > 0) yield chunk;
}

/** Writes every table as it stood at one moment. It takes no lock that a site's reads or writes wait for. */
export async function dumpDatabase(runner: QueryRunner, writer: ArchiveWriter): Promise<void> {
  const names = (await listTables(runner)).map(({ name }) => quote(name));
  await inTransaction(runner, 'REPEATABLE READ', async () => {
    // Before the first query takes the snapshot: a table that a migration rewrote after it would read as empty.
    await runner.query(`LOCK TABLE ${names.join(', ')} IN ACCESS SHARE MODE`);
    const sources = await listSources(runner);
    await writer.addWhole(CONTENTS_PART, Buffer.from(JSON.stringify(await describe(runner, sources))));
    for (const [place, source] of sources.entries()) {
      let count = 0;
      for await (const lines of readChunks(runner, source)) {
        const json = Buffer.from(`[\n${lines.join(',\n')}\n]\n`);
        if (json.length > LARGEST_PART_BYTES) throw new BackupError(`A row of ${source.name} is too large to back up.`);
        await writer.addWhole(rowsPartName(place, ++count), await promisify(gzip)(json, { level: 3 }));
      }
    }
  });
}
