import { searchTerms, type SearchTerm } from '@mirqat/domain';
import { containing } from '../../../platform';

/** Adds a value to a statement, and gives its placeholder. */
export type Bind = (value: unknown) => string;

/** A word of a query, with the other things that match it. The words are those of `course_spellings`. */
export interface WideTerm extends SearchTerm {
  /** The word without its article. */
  base: string;
  /** The word itself, whose titles come before those that have it inside another. */
  wholeWords: string[];
  /** Categories whose name has the word. Their courses match exactly. */
  categoryIds: number[];
  relatedWords: string[];
  relatedTitleWords: string[];
  relatedCategoryIds: number[];
}

/** The parts of a statement that keep and rank the courses that match. */
interface Matches {
  join: string;
  condition: string;
  /** What the orders read. */
  columns: string;
  /** Comes before any sort. */
  exactFirst: string;
  /** Comes next, unless the visitor chose a sort. */
  bestFirst: () => string;
}

/** What `matchesSearchOld` would find, from the index of words: a query's word has no space, so it lies within one. */
const withTerm = ({ word, spacedStem }: SearchTerm, bind: Bind): string =>
  `FROM course_words WHERE word = ANY(
     ARRAY(SELECT word_key(word) FROM course_vocabulary WHERE word LIKE (SELECT ${bind(containing(word))}::text))
     || word_key(${bind(spacedStem.trim())}))`;

const inTitle = (terms: SearchTerm[], bind: Bind): string =>
  terms
    .map(
      ({ word, spacedStem }) =>
        `(search_title LIKE ${bind(containing(word))} OR search_title LIKE ${bind(containing(spacedStem))})`,
    )
    .join(' AND ');

/** True without words, so that one statement serves with and without them. */
export const noCategoryHas = (words: string[] | undefined, bind: Bind): string =>
  `NOT EXISTS (SELECT FROM categories WHERE word_base(concat_ws(' ', name_ar, name))
               LIKE ALL((SELECT ${bind(words?.map(containing) ?? null)}::text[])::text[]))`;

export function exactMatches(query: string, bind: Bind): Matches | null {
  const terms = searchTerms(query);
  if (terms.length === 0) return null;
  const ids = terms.map((term) => `SELECT course_id ${withTerm(term, bind)}`);
  return {
    join: '',
    condition: `id = ANY(ARRAY(${ids.join(' INTERSECT ')}))`,
    columns: ', search_title',
    exactFirst: '',
    bestFirst: () => `${inTitle(terms, bind)} DESC, `,
  };
}

/**
 * A course's distance is that of its furthest word: -1 whole in its title, 0 as typed, 1 by a relative in its title, and
 * 2 by one elsewhere.
 */
export function wideMatches(terms: WideTerm[], bind: Bind): Matches {
  const anyOf = (values: unknown[], type: string): string => `ANY((SELECT ${bind(values)}::${type}[])::${type}[])`;
  // OFFSET keeps PostgreSQL from reading every course to join it with no category.
  const inCategories = (ids: number[]): string =>
    `FROM unnest((SELECT ${bind(ids)}::int[])) named, LATERAL (SELECT id FROM courses WHERE category_id = named OFFSET 0) held`;
  const distances = terms.map(
    (term) => `SELECT course_id, min(distance) AS distance FROM (
      SELECT course_id, 0 AS distance ${withTerm(term, bind)}
      UNION ALL SELECT course_id, -1 FROM course_spellings WHERE word = ${anyOf(term.wholeWords, 'text')} AND is_in_title
      UNION ALL SELECT id, 0 ${inCategories(term.categoryIds)}
      UNION ALL SELECT course_id, 2 - is_in_title::int FROM course_spellings WHERE word = ${anyOf(term.relatedWords, 'text')}
      UNION ALL SELECT course_id, 1 FROM course_spellings WHERE word = ${anyOf(term.relatedTitleWords, 'text')} AND is_in_title
      UNION ALL SELECT id, 2 ${inCategories(term.relatedCategoryIds)}) ways GROUP BY course_id`,
  );
  // «لغات» names a category, whose courses come before a title that only has its stem, such as «لغة SQL».
  const named = (): string =>
    terms
      .map(
        ({ base, categoryIds }) =>
          `((category_id = ${anyOf(categoryIds, 'int')}) IS TRUE OR search_title LIKE ${bind(containing(base))})`,
      )
      .join(' AND ');
  return {
    join: `JOIN (SELECT course_id, max(distance) AS distance FROM (${distances.join(' UNION ALL ')}) terms
                 GROUP BY course_id HAVING count(*) = ${terms.length}) matches ON course_id = id`,
    condition: 'TRUE',
    columns: ', search_title, category_id, distance',
    exactFirst: 'distance > 0, ',
    bestFirst: () => `distance, ${named()} DESC, ${inTitle(terms, bind)} DESC, `,
  };
}
