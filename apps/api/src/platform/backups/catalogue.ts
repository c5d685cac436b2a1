import pg from 'pg';
import type { QueryRunner } from 'typeorm';

/** A table's stored columns, without those that the database computes. */
export interface TableShape {
  name: string;
  columns: { name: string; type: string }[];
}

export const quote = pg.escapeIdentifier;

/** The site's own relations, as `c`: those of its schema that no extension brought. */
export const OWN_RELATIONS = `
  SELECT c.* FROM pg_class c
  WHERE c.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`;

export async function select<Row>(runner: QueryRunner, sql: string, values?: unknown[]): Promise<Row[]> {
  return (await runner.query(sql, values)) as Row[];
}

/** Commits if `work` resolves. Values are written as text that every PostgreSQL reads back exactly. */
export async function inTransaction<Result>(
  runner: QueryRunner,
  isolation: 'READ COMMITTED' | 'REPEATABLE READ',
  work: () => Promise<Result>,
): Promise<Result> {
  await runner.startTransaction(isolation);
  try {
    await runner.query(`
      SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = postgres;
      SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex;
      SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
    const result = await work();
    await runner.commitTransaction();
    return result;
  } catch (error) {
    // A lost connection has rolled back by itself, and the first error is the one that says why.
    await runner.rollbackTransaction().catch(() => undefined);
    throw error;
  }
}

const COLUMNS = `
  SELECT coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum), '[]')
  FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`;

/** A partition is read and written through its parent. */
export function listTables(runner: QueryRunner): Promise<TableShape[]> {
  return select(
    runner,
    `SELECT relname AS name, (${COLUMNS}) AS columns FROM (${OWN_RELATIONS}) c
     WHERE relkind IN ('r', 'p') AND NOT relispartition ORDER BY relname`,
  );
}

/** Null until the queue has been installed. */
export async function describeJobs(runner: QueryRunner): Promise<TableShape['columns'] | null> {
  const [table] = await select<Pick<TableShape, 'columns'>>(
    runner,
    `SELECT (${COLUMNS}) AS columns FROM pg_class c WHERE oid = to_regclass('pgboss.job')`,
  );
  return table?.columns ?? null;
}

export async function listSequences(runner: QueryRunner): Promise<string[]> {
  const sql = `SELECT relname AS name FROM (${OWN_RELATIONS}) c WHERE relkind = 'S' ORDER BY relname`;
  return (await select<{ name: string }>(runner, sql)).map(({ name }) => name);
}

/** Whether the database has been migrated by some release. */
export async function holdsSite(runner: QueryRunner): Promise<boolean> {
  const names = (await listTables(runner)).map(({ name }) => name);
  return ['migrations', 'users', 'ledger_entries'].every((name) => names.includes(name));
}
