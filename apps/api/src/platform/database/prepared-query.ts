import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { Queries } from './tables';

/** What a query is built with in place of the values that each run will give it. */
export type Placeholders<Values> = { readonly [Name in keyof Values]-?: RawBuilder<Values[Name]> };

export interface PreparedQuery<Values, Row> {
  compile: (kysely: Queries, values: Values) => CompiledQuery<Row>;
}

class Placeholder<Values> {
  constructor(readonly name: keyof Values) {}
}

/**
 * A query for a busy route. It is built once, and each connection plans it once. `DatabaseService.run` runs it.
 *
 * @example
 * const TITLE = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
 *   kysely.selectFrom('courses').select('title').where('id', '=', id));
 */
export function prepareQuery<Values, Row>(
  build: (kysely: Queries, values: Placeholders<Values>) => Compilable<Row>,
): PreparedQuery<Values, Row> {
  const placeholders = new Proxy({} as Placeholders<Values>, {
    get: (_target, name) => sql.val(new Placeholder(name as keyof Values)),
  });
  let built: CompiledQuery<Row> | undefined;
  return {
    compile(kysely, values) {
      built ??= build(kysely, placeholders).compile();
      const fill = (given: unknown): unknown =>
        given instanceof Placeholder ? values[(given as Placeholder<Values>).name] : given;
      return { ...built, parameters: built.parameters.map(fill) };
    },
  };
}
