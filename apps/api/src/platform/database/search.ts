import { searchTerms } from '@mirqat/domain';

export interface SqlCondition {
  sql: string;
  parameters: Record<string, string>;
}

/** A LIKE pattern that takes the text as it is. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** True when a column made by `searchDocument` matches every word of the query. Use one query in each statement. */
export function matchesSearch(column: string, query = ''): SqlCondition {
  const parameters: Record<string, string> = {};
  const conditions = searchTerms(query).map(({ word, spacedStem }, index) => {
    const [wordName, stemName] = [`searchWord${index}`, `searchStem${index}`];
    parameters[wordName] = containing(word);
    parameters[stemName] = containing(spacedStem);
    return `(${column} LIKE :${wordName} OR ${column} LIKE :${stemName})`;
  });
  return { sql: conditions.join(' AND ') || 'TRUE', parameters };
}
