import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg, { type QueryConfig, type QueryResult } from 'pg';
import type { Tables } from './tables';

/** A day stays text, as it is in an entity, and a sum or an average is a number. */
export const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.DATE, String);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** Kysely has no connections of its own. `send` runs each statement on the one that TypeORM's transaction holds. */
export function createKysely(send: (statement: QueryConfig) => Promise<QueryResult>): Kysely<Tables> {
  const query = (text: string, values: unknown[]): Promise<QueryResult> => send({ text, values, types });
  const client = { query, release: () => undefined } as unknown as PostgresPoolClient;
  return new Kysely({
    dialect: new PostgresDialect({ pool: { connect: () => Promise.resolve(client), end: () => Promise.resolve() } }),
    // Without the option, the keys inside jsonb values would be renamed too.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
