import { foldText } from '../text/fold';

// The affixes and their order are those of Lucene's Arabic light stemmer, in folded spelling.
const PREFIXES = ['ال', 'وال', 'بال', 'كال', 'فال', 'لل', 'و'];
const SUFFIXES = ['ها', 'ان', 'ات', 'ون', 'ين', 'يه', 'ه', 'ي'];
const SHORTEST_STEM = 2;
const MOST_QUERY_WORDS = 12;

/** Punctuation that people put around a word. `+` and `#` are kept, for C++ and C#. */
const WRAPPING = /^[«»"'“”‘’()[\]،؛؟!?,;:]+|[«»"'“”‘’()[\]،؛؟!?,;:.]+$/g;

export function stemWord(foldedWord: string): string {
  // A lone و is often a root letter, so it needs a longer remainder.
  const prefix = PREFIXES.find(
    (affix) =>
      foldedWord.startsWith(affix) && foldedWord.length - affix.length >= SHORTEST_STEM + (affix === 'و' ? 1 : 0),
  );
  return SUFFIXES.reduce(
    (stem, affix) =>
      stem.endsWith(affix) && stem.length - affix.length >= SHORTEST_STEM ? stem.slice(0, -affix.length) : stem,
    foldedWord.slice(prefix?.length ?? 0),
  );
}

/** The text that a search runs against: the folded words, then their stems, each with a space on both sides. */
export function searchDocument(...texts: (string | null | undefined)[]): string {
  const folded = foldText(texts.filter(Boolean).join(' '));
  const stems = new Set((folded.match(/[\p{L}\p{N}]+/gu) ?? []).map(stemWord));
  return ` ${folded} ${[...stems].join(' ')} `;
}

/** One word of a query. A document matches it when it contains either string. */
export interface SearchTerm {
  word: string;
  spacedStem: string;
}

/** The stem of «الآلة» is ال, which is also that of «إلى», so such a word only loses its article. */
function queryStem(word: string): string {
  const stem = stemWord(word);
  return stem === 'ال' ? word.replace(/^(?:[وبكف]?ال|لل)(?=ال)/, '') : stem;
}

export function searchTerms(query: string): SearchTerm[] {
  const words = foldText(query)
    .split(' ')
    .filter(Boolean)
    .map((word) => word.replace(WRAPPING, '') || word);
  return [...new Set(words)].slice(0, MOST_QUERY_WORDS).map((word) => ({ word, spacedStem: ` ${queryStem(word)} ` }));
}

/** Whether these texts match every word of the query, for records too few to need an index. */
export function isFoundIn(query: string, ...texts: string[]): boolean {
  const document = searchDocument(...texts);
  return searchTerms(query).every(({ word, spacedStem }) => document.includes(word) || document.includes(spacedStem));
}
