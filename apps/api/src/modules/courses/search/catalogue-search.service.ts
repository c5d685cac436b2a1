import { basesOf, foldText, isFoundIn, lettersOf } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Page } from '../../../platform';
import type { WideTerm } from './course-matches';
import { preparePages } from '../catalogue/course-page-query';
import { CoursePagesService, type CourseScope, type CourseSearch } from '../catalogue/course-pages.service';
import type { CatalogueQuery } from '../courses.requests';
import type { LexiconWord } from './lexicon.service';
import { looseReadings } from './loose-search';
import { QueryReaderService, type ReadWord } from './query-reader.service';

/** How a search was read, where that is not as it was typed. */
interface SearchReading {
  total: number;
  /** What the results are for, when nothing matches the typed words. Empty for every course. */
  searchedFor: string | null;
  /** The words whose results follow the exact ones. */
  alsoSearchedFor: string[];
}

interface Outcome<Result> {
  page: Result;
  search: CourseSearch;
  words: ReadWord[];
}

type Lister<Result> = (scope: CourseScope, search: CourseSearch) => Promise<Result>;

/** A search with this many exact matches does not look for related words. A phrase is more precise, so it needs fewer. */
const ENOUGH_RESULTS = { word: 24, phrase: 6 };
const MOST_NAMED_WORDS = 5;
/** A word this short is a part of many others, as «الخط» is of «الخطة» and git of digital. */
const LONGEST_SHORT_WORD = 3;
const ID_PAGES = preparePages((kysely, page) => kysely.selectFrom(page).select(['id', 'total']));

const baseOf = (typed: string): string => basesOf(lettersOf(typed))[0] ?? '';
const categoriesOf = (words: LexiconWord[]): number[] => [...new Set(words.flatMap((word) => word.categoryId ?? []))];
const spellingsOf = (words: LexiconWord[]): string[] => [
  ...new Set(words.filter(({ categoryId }) => !categoryId).map(({ word }) => word)),
];

/** The relatives that the word as typed does not find already. */
function newRelatives({ term, same, others }: ReadWord): ReadWord['others'] {
  return others.filter(({ word, titles, categoryId, isTitleOnly }) =>
    categoryId === undefined
      ? (titles > 0 || !isTitleOnly) && !foldText(word).includes(term.word)
      : !categoriesOf(same).includes(categoryId),
  );
}

function widen(word: ReadWord, isShort: boolean): WideTerm {
  const { typed, term, same } = word;
  const related = newRelatives(word);
  // The stemmer misreads some articles, as in «للغات» and «الألوان».
  const missed = same.filter(({ word: spelling }) => !isFoundIn(term.word, spelling));
  return {
    ...term,
    base: baseOf(typed),
    wholeWords: isShort ? spellingsOf(same.filter(({ titles }) => titles > 0)) : [],
    categoryIds: categoriesOf(same),
    relatedWords: spellingsOf([...missed, ...related.filter(({ isTitleOnly }) => !isTitleOnly)]),
    relatedTitleWords: spellingsOf(related.filter(({ isTitleOnly }) => isTitleOnly)),
    relatedCategoryIds: categoriesOf(related),
  };
}

const isWide = (term: WideTerm): boolean =>
  [term.wholeWords, term.categoryIds, term.relatedWords, term.relatedTitleWords, term.relatedCategoryIds].some(
    ({ length }) => length > 0,
  );

const scopeOf = ({ teacherId }: CatalogueQuery): CourseScope => ({ status: 'published', teacherId });

/** The word as it is shown to the visitor: without an opening conjunction, or a preposition before its article. */
const presentable = ({ word, hasConjunction }: LexiconWord): string =>
  hasConjunction ? word.slice(1) : word.replace(/^[وبكف](?=ال...)/, '');

/** The public search. One that finds little also takes its words' relatives, and one that finds nothing is read more loosely. */
@Injectable()
export class CatalogueSearchService {
  constructor(
    private readonly reader: QueryReaderService,
    private readonly pages: CoursePagesService,
  ) {}

  async find<Result extends Page<unknown>>(query: CatalogueQuery, list: Lister<Result>): Promise<Outcome<Result>> {
    const { q: typed = '' } = query;
    const asTyped = await this.attempt(query, typed, list);
    if (asTyped.page.total > 0) return asTyped;
    const retyped = asTyped.words.some((word) => word.retyped)
      ? asTyped.words.map((word) => word.retyped ?? word.typed).join(' ')
      : null;
    for (const q of looseReadings(typed, retyped)) {
      const outcome = await this.attempt(query, q, list);
      if (outcome.page.total > 0) return outcome;
    }
    return asTyped;
  }

  async count(query: CatalogueQuery): Promise<number> {
    return (await this.find(query, (scope, search) => this.firstOf(scope, search))).page.total;
  }

  async explain(query: CatalogueQuery): Promise<SearchReading> {
    const { page, search, words } = await this.find(query, (scope, tried) => this.firstOf(scope, tried));
    const { total } = page;
    const rewritten = search.q === (query.q ?? '') ? null : (search.q ?? null);
    if (total === 0 || !search.terms) return { total, searchedFor: rewritten, alsoSearchedFor: [] };

    const unrelated = { relatedWords: [], relatedTitleWords: [], relatedCategoryIds: [] };
    const terms = search.terms.map((term) => ({ ...term, ...unrelated }));
    const exact = await this.firstOf(scopeOf(query), Object.assign({}, search, { terms }));
    const relativesOf = (word: ReadWord): string[] => newRelatives(word).map(presentable);
    if (exact.total > 0) {
      const named = exact.total < total ? words.flatMap(relativesOf) : [];
      const distinct = new Map(named.toReversed().map((word) => [baseOf(word), word]));
      return {
        total,
        searchedFor: rewritten,
        alsoSearchedFor: [...distinct.values()].reverse().slice(0, MOST_NAMED_WORDS),
      };
    }
    // If the catalogue has every word, there is no telling which one was replaced by a relative, so all are named by theirs.
    const standInFor = (word: ReadWord): string => relativesOf(word)[0] ?? word.typed;
    const forUnknown = words.filter(({ isKnown }) => !isKnown).map(standInFor);
    // A known word may still be a part of a name, as «اي» is of «بي اي».
    const meant = words.map((word) =>
      forUnknown.length === 0 || forUnknown.includes(standInFor(word)) ? standInFor(word) : word.typed,
    );
    const searchedFor = [...new Set(meant)].join(' ');
    return { total, searchedFor: searchedFor === query.q ? null : searchedFor, alsoSearchedFor: [] };
  }

  /** Most searches find enough as typed, and end with their first statement. */
  private async attempt<Result extends Page<unknown>>(
    query: CatalogueQuery,
    q: string,
    list: Lister<Result>,
  ): Promise<Outcome<Result>> {
    const run = async (words: ReadWord[], way: Omit<CourseSearch, keyof CatalogueQuery>): Promise<Outcome<Result>> => {
      const search = Object.assign({}, query, { q }, way);
      return { page: await list(scopeOf(query), search), search, words };
    };
    const bases = (q.match(/\S+/g) ?? []).map(baseOf);
    const exact = await run([], { unlessCategoryHas: bases });
    const isShort = bases.length === 1 && bases.every(({ length }) => length <= LONGEST_SHORT_WORD);
    if (exact.page.total >= ENOUGH_RESULTS[bases.length > 1 ? 'phrase' : 'word'] && !isShort) return exact;

    // «ؤسس» is CSS on the wrong layout, and by accident a part of «مؤسسة».
    const words = (await this.reader.read(q)).map((word) =>
      exact.page.total > 0 && word.retypedAs ? { ...word, others: word.retypedAs } : word,
    );
    const terms = words.map((word) => widen(word, isShort));
    if (terms.some(isWide)) return run(words, { terms });
    const mayHaveGivenWay = exact.page.total === 0 && words.every((word) => word.isInCategoryName);
    return mayHaveGivenWay ? run(words, {}) : { ...exact, words };
  }

  private firstOf(scope: CourseScope, search: CourseSearch): Promise<Page<unknown>> {
    return this.pages.select(ID_PAGES, scope, Object.assign({}, search, { page: 1, limit: 1 }));
  }
}
