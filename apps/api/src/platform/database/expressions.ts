import {
  expressionBuilder,
  sql,
  type AliasableExpression,
  type Expression,
  type RawBuilder,
  type SqlBool,
} from 'kysely';

/** True when the value is in the list. Unlike `in`, it takes an empty list, and a list of any length is one parameter. */
export function isAmong<Value>(
  value: Expression<Value | null>,
  list: readonly Value[] | Expression<readonly Value[]>,
): Expression<SqlBool> {
  return sql<SqlBool>`${value} = ANY(${list})`;
}

/** The values of a query that selects one column, in its order. */
export function arrayOf<Row>(query: Expression<Row>): RawBuilder<Row[keyof Row][]> {
  return sql`ARRAY(${query})`;
}

/** An id's place in a list, counted from 1. Null if the list does not have it. */
export function placeIn(ids: number[] | Expression<number[]>, id: Expression<number>): RawBuilder<number | null> {
  return sql`array_position(${ids}::int[], ${id})`;
}

/** For a sum, or a joined value, that is null when there are no rows. */
export function orZero(value: Expression<number | null>): AliasableExpression<number> {
  const eb = expressionBuilder();
  return eb.fn.coalesce(value, eb.lit(0));
}

/** One number divided by another as a fraction, or null when there is nothing to divide by. */
export function ratio(
  part: Expression<number | null>,
  whole: Expression<number | null>,
): AliasableExpression<number | null> {
  return sql`coalesce(${part}, 0) / nullif(${whole}, 0)::float8`;
}

/** Hides a list's length from PostgreSQL, which would otherwise plan a prepared statement afresh on every run. */
export const ofAnyLength = (ids: Expression<number[]>): RawBuilder<number[]> => sql`(SELECT ${ids}::int[])::int[]`;
