import { sql, type Compilable, type RawBuilder } from 'kysely';
import type { QueryArrayResult } from 'pg';
import { camelCase } from './naming';
import type { Queries } from './tables';

/** What a query is built with in place of the values that each run will give it. */
export type Placeholders<Values> = { readonly [Name in keyof Values]-?: RawBuilder<Values[Name]> };

export interface PreparedQuery<Values, Row> {
  statement: (kysely: Queries, values: Values) => { text: string; values: unknown[] };
  read: (result: QueryArrayResult) => Row[];
}

/** Gives the placeholders of an object that lies deeper in the values, such as one item of a list. */
type PlaceholdersOf<Values> = <Part>(pick: (values: Values) => Part | undefined) => Placeholders<Part>;

class Placeholder<Values> {
  constructor(readonly valueIn: (values: Values) => unknown) {}
}

function placeholdersOf<Part>(pick: (values: never) => Part | undefined): Placeholders<Part> {
  return new Proxy({} as Placeholders<Part>, {
    get: (_target, name) => sql.val(new Placeholder((values: never) => pick(values)?.[name as keyof Part])),
  });
}

/**
 * Turns arrays into rows. Each starts as a copy of one blank row, which V8 fills and reads several times faster than
 * the objects that Kysely's plugin builds one key at a time.
 */
function rowReader(columns: string[]): (cells: unknown[]) => object {
  const blank: Record<string, unknown> = { ...Object.fromEntries(columns.map((column) => [column, null])) };
  return (cells) => {
    const row = { ...blank };
    columns.forEach((column, index) => (row[column] = cells[index]));
    return row;
  };
}

/**
 * A query for a busy route. It is built once, and each connection plans it once. `DatabaseService.run` runs it.
 *
 * @example
 * const TITLE = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
 *   kysely.selectFrom('courses').select('title').where('id', '=', id));
 */
export function prepareQuery<Values, Row>(
  build: (kysely: Queries, values: Placeholders<Values>, placeholdersOf: PlaceholdersOf<Values>) => Compilable<Row>,
): PreparedQuery<Values, Row> {
  const placeholders = placeholdersOf((values: Values) => values);
  let built: { sql: string; parameters: readonly unknown[] } | undefined;
  let readRow: ((cells: unknown[]) => object) | undefined;
  return {
    statement(kysely, values) {
      if (!built) {
        // Only these two are kept, because the query's tree is large.
        const { sql, parameters } = build(kysely, placeholders, placeholdersOf).compile();
        built = { sql, parameters };
      }
      const fill = (given: unknown): unknown =>
        given instanceof Placeholder ? (given as Placeholder<Values>).valueIn(values) : given;
      return { text: built.sql, values: built.parameters.map(fill) };
    },
    read({ fields, rows }) {
      readRow ??= rowReader(fields.map(({ name }) => camelCase(name)));
      return rows.map(readRow) as Row[];
    },
  };
}
