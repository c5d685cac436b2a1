import { searchTerms } from '@mirqat/domain';

export interface SqlCondition {
  sql: string;
  parameters: Record<string, string>;
}

/** A LIKE pattern that takes the text as it is. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** A subquery for IN whose ids are found first and then looked up by index, whatever number PostgreSQL would guess. */
export const foundFirst = (ids: string): string => `(SELECT unnest(ARRAY(${ids})))`;

/** The condition for one word that may be in several places. `has` gives it for one column. */
type Places = (has: (column: string) => string) => string;

/** True when a column made by `searchDocument` matches every word of the query. Use one query in each statement. */
export function matchesSearch(where: string | Places, query = ''): SqlCondition {
  const parameters: Record<string, string> = {};
  const conditions = searchTerms(query).map(({ word, spacedStem }, index) => {
    const [wordName, stemName] = [`searchWord${index}`, `searchStem${index}`];
    parameters[wordName] = containing(word);
    parameters[stemName] = containing(spacedStem);
    const has = (column: string): string => `(${column} LIKE :${wordName} OR ${column} LIKE :${stemName})`;
    return typeof where === 'string' ? has(where) : `(${where(has)})`;
  });
  return { sql: conditions.join(' AND ') || 'TRUE', parameters };
}
