import PgBoss from 'pg-boss';
import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { assertIndexesArabic } from '../database/migrate';
import { quoted } from './archive-reader';
import { describeJobs, listSequences, listTables, OWN_RELATIONS, quote, select, type TableShape } from './catalogue';
import { damaged, JOBS_TABLE, type Contents } from './format';
import { unpackRows, type VerifiedArchive } from './verify';

/** The statements that remove whatever any release's migrations made, since this one may not know them. */
const DROP_EVERYTHING = `
  WITH schema AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema()),
       borrowed AS (SELECT classid, objid FROM pg_depend WHERE deptype IN ('e', 'i'))
  SELECT format('DROP %s IF EXISTS %s CASCADE',
           CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END,
           oid::regclass) AS sql, relkind = 'S' AS later
  FROM (${OWN_RELATIONS}) c WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
  UNION ALL
  SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure), true FROM pg_proc
  WHERE pronamespace IN (TABLE schema) AND (tableoid, oid) NOT IN (TABLE borrowed)
  UNION ALL
  SELECT format('DROP TYPE IF EXISTS %s CASCADE', oid::regtype), true FROM pg_type
  WHERE typnamespace IN (TABLE schema) AND (tableoid, oid) NOT IN (TABLE borrowed)
  ORDER BY later`;

/**
 * What must not act while rows are loaded, with how to put it back. Triggers would refuse the rows or count them twice.
 * Keys that form a cycle fit no order of tables, and only a superuser can switch them off, so they are dropped: adding
 * them again checks every row. Indexes are quicker built at the end.
 */
const GUARDS = `
  WITH own AS (${OWN_RELATIONS})
  SELECT 1 AS step, format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname) AS lift,
         format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
                CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, tgname) AS restore
  FROM pg_trigger WHERE tgrelid IN (SELECT oid FROM own) AND NOT tgisinternal AND tgenabled <> 'D'
  UNION ALL
  SELECT 2, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
         format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE conrelid IN (SELECT oid FROM own) AND contype = 'f' AND conparentid = 0
  UNION ALL
  SELECT 3, format('DROP INDEX %s', oid::regclass), pg_get_indexdef(oid) FROM own
  WHERE relkind = 'i' AND NOT relispartition
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = own.oid AND contype <> 'f')
  ORDER BY step`;

async function runAll(runner: QueryRunner, statements: string[]): Promise<void> {
  if (statements.length > 0) await runner.query(statements.join(';\n'));
}

async function runSelected(runner: QueryRunner, query: string): Promise<void> {
  await runAll(
    runner,
    (await select<{ sql: string }>(runner, query)).map(({ sql }) => sql),
  );
}

/** A table with checks still pending cannot be altered. */
async function settleChecks(runner: QueryRunner): Promise<void> {
  await runner.query('SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED');
}

function queueOn(runner: QueryRunner): PgBoss {
  const executeSql = async (sql: string, values: unknown[]): Promise<{ rows: unknown[] }> => ({
    rows: (await runner.query(sql, values, true)).records,
  });
  return new PgBoss({ db: { executeSql }, supervise: false, schedule: false });
}

/** The queue installs its tables in a transaction of its own, so this comes before the restore's. */
export async function installQueue(runner: QueryRunner): Promise<void> {
  await (await queueOn(runner).start()).stop({ graceful: false });
}

async function emptyQueue(runner: QueryRunner, queues: Contents['queues']): Promise<void> {
  await runner.query('DELETE FROM pgboss.job; DELETE FROM pgboss.archive; DELETE FROM pgboss.schedule');
  const queue = queueOn(runner);
  for (const { name, policy } of queues) await queue.createQueue(name, { name, policy: policy as PgBoss.QueuePolicy });
}

/** Nobody is working on the jobs that were active, and an old backup's must not be dropped as overdue. */
async function resumeJobs(runner: QueryRunner): Promise<void> {
  await runner.query(`
    UPDATE pgboss.job SET state = 'retry' WHERE state = 'active';
    UPDATE pgboss.job SET keep_until = now() + interval '1 day' WHERE state < 'active' AND keep_until < now() + interval '1 day'`);
}

/** Names and types come from this database's catalogue, so nothing in an archive is ever run as SQL. */
function insertInto({ name, columns }: TableShape, archived: string[]): string {
  const shared = columns.filter((column) => archived.includes(column.name));
  const values = shared.map((column) => `(item ->> ${archived.indexOf(column.name)})::${column.type}`);
  return `INSERT INTO ${name === JOBS_TABLE ? name : quote(name)} (${shared.map((column) => quote(column.name)).join(', ')})
          OVERRIDING SYSTEM VALUE SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS item`;
}

/** Gives what no migration made, which someone must have added by hand. */
async function loadRows(runner: QueryRunner, archive: VerifiedArchive, signal: AbortSignal): Promise<string[]> {
  const tables = await listTables(runner);
  const absent = tables.find(({ name }) => !archive.contents.tables.some((table) => table.name === name));
  if (absent) throw damaged(`it lacks the table ${absent.name}`);
  // Migrations put starter rows in some of them.
  await runner.query(`TRUNCATE ${tables.map(({ name }) => quote(name)).join(', ')}`);
  tables.push({ name: JOBS_TABLE, columns: (await describeJobs(runner)) ?? [] });
  const skipped: string[] = [];
  for (const [place, { name, columns }] of archive.contents.tables.entries()) {
    const table = tables.find((known) => known.name === name);
    if (!table) {
      skipped.push(quoted(name));
      continue;
    }
    for (const column of columns)
      if (!table.columns.some((known) => known.name === column)) skipped.push(quoted(`${name}.${column}`));
    for (const chunk of archive.chunks.filter((part) => part.table === place)) {
      signal.throwIfAborted();
      await runner.query(insertInto(table, columns), [await unpackRows(await archive.reader.read(chunk))]);
    }
  }
  return skipped;
}

async function setSequences(runner: QueryRunner, sequences: Contents['sequences']): Promise<void> {
  const known = await listSequences(runner);
  for (const { name, value, isCalled } of sequences)
    if (known.includes(name)) await runner.query('SELECT setval($1, $2, $3)', [quote(name), value, isCalled]);
}

/**
 * Replaces the database with the archive's, inside the caller's transaction: it migrates to the archive's point, loads
 * the rows and migrates on. Gives the tables and columns that it left out.
 */
export async function loadDatabase(
  runner: QueryRunner,
  archive: VerifiedArchive,
  signal: AbortSignal,
): Promise<string[]> {
  const { migrations, sequences, queues } = archive.contents;
  await runSelected(runner, DROP_EVERYTHING);
  const executor = new MigrationExecutor(runner.dataSource, runner);
  const known = await executor.getPendingMigrations();
  for (const migration of migrations.flatMap((name) => known.filter((each) => each.name === name)))
    await executor.executeMigration(migration);
  await assertIndexesArabic(runner);
  await emptyQueue(runner, queues);
  await settleChecks(runner);

  const guards = await select<{ lift: string; restore: string }>(runner, GUARDS);
  await runAll(
    runner,
    guards.map(({ lift }) => lift),
  );
  const skipped = await loadRows(runner, archive, signal);
  await settleChecks(runner);
  await runAll(runner, guards.map(({ restore }) => restore).reverse());
  await setSequences(runner, sequences);
  await resumeJobs(runner);
  await runSelected(
    runner,
    `SELECT format(CASE relkind WHEN 'm' THEN 'REFRESH MATERIALIZED VIEW %s' ELSE 'ANALYZE %s' END, oid::regclass) AS sql
     FROM (${OWN_RELATIONS}) c WHERE relkind IN ('r', 'p', 'm') ORDER BY oid`,
  );

  await executor.executePendingMigrations();
  await settleChecks(runner);
  return skipped;
}
