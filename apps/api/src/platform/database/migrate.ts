import { StartupError } from '@mirqat/server-runtime';
import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';

/** Under the locale `C`, pg_trgm finds no trigrams in Arabic, and every search would scan its whole table. */
export async function assertIndexesArabic(runner: QueryRunner): Promise<void> {
  const [row] = (await runner.query(`SELECT cardinality(show_trgm('برمجة')) AS trigrams`)) as { trigrams: number }[];
  if (!row?.trigrams) {
    throw new StartupError(
      'The database cannot index Arabic text. Create it with encoding UTF8 and a locale such as C.UTF-8.',
    );
  }
}

/** Applies pending migrations, all or none, and gives their names. Processes that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<string[]> {
  const runner = dataSource.createQueryRunner();
  await runner.startTransaction();
  try {
    await runner.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    const applied = await new MigrationExecutor(dataSource, runner).executePendingMigrations();
    await assertIndexesArabic(runner);
    await runner.commitTransaction();
    return applied.map(({ name }) => name);
  } catch (error) {
    await runner.rollbackTransaction();
    throw error;
  } finally {
    await runner.release();
  }
}

/** The statements that would make the database match the entities. Empty when the migrations are complete. */
export async function schemaDrift(dataSource: DataSource): Promise<string[]> {
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  return upQueries.map(({ query }) => query);
}

export interface Readiness {
  /** PostgreSQL's major version. */
  version: number;
  indexesArabic: boolean;
  appliedMigrations: number;
  /** False until an API has started on it. */
  hasJobQueue: boolean;
}

/** How far a database is from being ready to serve. It may be empty, so no table is assumed. */
export async function readinessOf(dataSource: DataSource): Promise<Readiness> {
  const [{ hasMigrations, ...facts }] = await dataSource.query<[Readiness & { hasMigrations: boolean }]>(
    `SELECT current_setting('server_version_num')::int / 10000 AS version,
            current_setting('server_encoding') = 'UTF8' AND datctype NOT IN ('C', 'POSIX') AS "indexesArabic",
            to_regclass('migrations') IS NOT NULL AS "hasMigrations", to_regclass('pgboss.job') IS NOT NULL AS "hasJobQueue"
     FROM pg_database WHERE datname = current_database()`,
  );
  const applied = hasMigrations ? await dataSource.query<unknown[]>('SELECT id FROM migrations') : [];
  return { ...facts, appliedMigrations: applied.length };
}
