import { searchTerms } from '@mirqat/domain';
import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';

/** A LIKE pattern that takes the text as it is. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** A subquery for IN whose ids are found first and then looked up by index, whatever number PostgreSQL would guess. */
export const foundFirst = (ids: Expression<unknown>): Expression<number> => sql`(SELECT unnest(ARRAY(${ids})))`;

/** The condition that a column has the word being searched for. */
export type HasWord = (column: Expression<string | null>) => Expression<SqlBool>;

/**
 * True when every word of the query is in a column that `searchDocument` made. Where a word may be in one of several
 * places, give a function that builds the condition for one word.
 */
export function matchesSearch(
  where: Expression<string | null> | ((has: HasWord) => Expression<SqlBool>),
  query = '',
): Expression<SqlBool> {
  const eb = expressionBuilder();
  return eb.and(
    searchTerms(query).map(({ word, spacedStem }) => {
      const has: HasWord = (column) => eb.or([word, spacedStem].map((text) => eb(column, 'like', containing(text))));
      return typeof where === 'function' ? where(has) : has(where);
    }),
  );
}
