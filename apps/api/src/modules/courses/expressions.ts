import { sql, type AliasedRawBuilder, type Expression, type RawBuilder } from 'kysely';

const TYPES = {
  int: sql`INT`,
  bigint: sql`BIGINT`,
  text: sql`TEXT`,
  'int[]': sql`INT[]`,
  'text[]': sql`TEXT[]`,
  'boolean[]': sql`BOOLEAN[]`,
};

/**
 * Hides a parameter's value from the planner. When PostgreSQL can see the values, it may decide to plan a prepared
 * statement again for each call, which takes longer than running it.
 */
export function unseen<Value>(value: Expression<Value>, type: keyof typeof TYPES): RawBuilder<Value> {
  return sql`(SELECT ${value}::${TYPES[type]})::${TYPES[type]}`;
}

/** An array as a table. The values are in a column that is named after the table, and `ordinality` numbers them from 1. */
export function rowsOf<Value, Name extends string>(
  array: Expression<readonly Value[]>,
  name: Name,
): AliasedRawBuilder<Record<Name, Value> & { ordinality: number }, Name> {
  return sql<Record<Name, Value> & { ordinality: number }>`unnest(${array}) WITH ORDINALITY`.as(name);
}

/** For ranking by rating. Five imagined reviews of 3.5 keep one friend's five stars from topping a hundred 4.8s. */
export function steadyRating(rating: Expression<number | null>, reviews: Expression<number>): RawBuilder<number> {
  return sql`(coalesce(${rating}, 0) * ${reviews} + 3.5 * 5) / (${reviews} + 5)`;
}
