import type { SearchTerm } from '@mirqat/domain';
import { expressionBuilder, sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { arrayOf, containing, isAmong, type Placeholders, type Select, type Tables } from '../../../platform';
import { rowsOf, unseen } from '../expressions';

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

/** What a statement is given for each word of a query. */
export interface TermValues extends Omit<WideTerm, keyof SearchTerm | 'base'> {
  stem: string;
  wordPattern: string;
  stemPattern: string;
  basePattern: string;
}

export type Term = Placeholders<TermValues>;

export function termValues(term: SearchTerm & Partial<WideTerm>): TermValues {
  return {
    stem: term.spacedStem.trim(),
    wordPattern: containing(term.word),
    stemPattern: containing(term.spacedStem),
    basePattern: containing(term.base ?? term.word),
    wholeWords: term.wholeWords ?? [],
    categoryIds: term.categoryIds ?? [],
    relatedWords: term.relatedWords ?? [],
    relatedTitleWords: term.relatedTitleWords ?? [],
    relatedCategoryIds: term.relatedCategoryIds ?? [],
  };
}

/** How far a course is from a word of the query. The nearest come first. */
export const DISTANCE = { wholeInTitle: -1, asTyped: 0, relativeInTitle: 1, relativeElsewhere: 2 };

interface Match {
  courseId: number;
  distance: number;
}

const eb = expressionBuilder<Tables>();

/** An index entry has a greatest size, so the index of words holds a key that is made from each word. */
export const wordKey = (word: Expression<string>): Expression<string> => eb.fn('word_key', [word]);

/** What `matchesSearch` would find, from the index of words. A query's word has no space, so it lies within one word. */
function withTerm({ wordPattern, stem }: Term): Select<'courseWords', { courseId: number }> {
  const keys = eb
    .selectFrom('courseVocabulary')
    .select((row) => sql<string>`${wordKey(row.ref('word'))}`.as('key'))
    .where('word', 'like', unseen(wordPattern, 'text'));
  return eb
    .selectFrom('courseWords')
    .select('courseId')
    .where((row) => isAmong(row.ref('word'), sql<string[]>`${arrayOf(keys)} || ${wordKey(stem)}`));
}

/** The ids of the courses that have every word as it was typed. */
export function exactMatches(terms: Term[]): Expression<number[]> {
  return arrayOf(terms.map(withTerm).reduce((all, next) => all.intersect(next)));
}

function withSpelling(words: Expression<string[]>): Select<'courseSpellings', { courseId: number }> {
  return eb
    .selectFrom('courseSpellings')
    .select('courseId')
    .where((row) => isAmong(row.ref('word'), unseen(words, 'text[]')));
}

function withSpellingInTitle(words: Expression<string[]>, distance: number): Expression<Match> {
  return withSpelling(words)
    .where((row) => row.ref('isInTitle'))
    .select(eb.lit(distance).as('distance'));
}

function withSpellingAnywhere(words: Expression<string[]>): Expression<Match> {
  const { relativeInTitle, relativeElsewhere } = DISTANCE;
  return withSpelling(words).select((row) =>
    eb
      .case()
      .when(row.ref('isInTitle'))
      .then(eb.lit(relativeInTitle))
      .else(eb.lit(relativeElsewhere))
      .end()
      .as('distance'),
  );
}

function inCategories(ids: Expression<number[]>, distance: number): Expression<Match> {
  return eb
    .selectFrom(rowsOf(unseen(ids, 'int[]'), 'category'))
    .crossJoinLateral((lateral) =>
      lateral
        .selectFrom('courses')
        .select('id')
        .whereRef('categoryId', '=', 'category.category')
        // An offset keeps PostgreSQL from reading every course, only to join it with an empty list.
        .offset(eb.lit(0))
        .as('held'),
    )
    .select(['held.id as courseId', eb.lit(distance).as('distance')]);
}

/** The courses that match one word in any way, each at the distance of its nearest way. */
function nearTerm(term: Term): SelectQueryBuilder<Tables & { ways: Match }, 'ways', Match> {
  const ways = withTerm(term)
    .select(eb.lit(DISTANCE.asTyped).as('distance'))
    .unionAll(withSpellingInTitle(term.wholeWords, DISTANCE.wholeInTitle))
    .unionAll(inCategories(term.categoryIds, DISTANCE.asTyped))
    .unionAll(withSpellingAnywhere(term.relatedWords))
    .unionAll(withSpellingInTitle(term.relatedTitleWords, DISTANCE.relativeInTitle))
    .unionAll(inCategories(term.relatedCategoryIds, DISTANCE.relativeElsewhere));
  return eb
    .selectFrom(ways.as('ways'))
    .select(({ fn }) => ['courseId', fn.min('distance').as('distance')])
    .groupBy('courseId');
}

/** The courses that match every word in some way, each at the distance of its furthest word. */
export function wideMatches(terms: Term[]): SelectQueryBuilder<Tables & { terms: Match }, 'terms', Match> {
  const perTerm = terms.map(nearTerm).reduce((all, next) => all.unionAll(next));
  return eb
    .selectFrom(perTerm.as('terms'))
    .select(({ fn }) => ['courseId', fn.max('distance').as('distance')])
    .groupBy('courseId')
    .having(eb.fn.countAll(), '=', eb.lit(terms.length));
}

/** True unless one category's name has all the patterns. Null patterns pass, so one statement serves with and without them. */
export function noCategoryHas(patterns: Expression<string[] | undefined>): Expression<SqlBool> {
  const named = eb
    .selectFrom('categories')
    .select('id')
    .where((row) => {
      const names = sql`word_base(concat_ws(' ', ${row.ref('nameAr')}, ${row.ref('name')}))`;
      return sql<SqlBool>`${names} LIKE ALL(${unseen(patterns, 'text[]')})`;
    });
  return eb.not(eb.exists(named));
}

export function hasAllInTitle(title: Expression<string>, terms: Term[]): Expression<SqlBool> {
  return eb.and(terms.map((term) => eb(title, 'like', term.wordPattern).or(title, 'like', term.stemPattern)));
}

/** «لغات» names a category, whose courses come before a title that only has its stem, such as «لغة SQL». */
export function isNamedByAll(
  title: Expression<string>,
  categoryId: Expression<number | null>,
  terms: Term[],
): Expression<SqlBool> {
  return eb.and(
    terms.map((term) =>
      eb.or([
        sql<SqlBool>`(${isAmong(categoryId, unseen(term.categoryIds, 'int[]'))}) IS TRUE`,
        eb(title, 'like', term.basePattern),
      ]),
    ),
  );
}
