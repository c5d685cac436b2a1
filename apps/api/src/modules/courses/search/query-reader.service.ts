import { isLatin, lettersOf, onOtherLayout, searchTerms, type SearchTerm } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { LexiconService, type LexiconAnswer, type LexiconWord } from './lexicon.service';
import { isFiller } from './loose-search';
import { joinedNames, relativesOf, type Inquiry, type Relative, type Relatives } from './word-relatives';

/** A word of a query, and what else counts as a match for it. */
export interface ReadWord extends Relatives {
  typed: string;
  term: SearchTerm;
  /** What the same keys type on the other keyboard layout. It is set only for an unknown word, when that reading is plausible. */
  retyped?: string;
  /** The catalogue's words for `retyped`. */
  retypedAs?: Relative[];
}

/** A longer query is searched as it was typed. */
const MOST_READ_WORDS = 8;
/** Fewer letters than this are a part of too many words. */
const SHORTEST_PART = 4;
const NO_VOWEL = /^[b-df-hj-np-tv-xz]+$/i;
const SHORTEST_HALF = 3;
const LONGEST_SPLIT = 16;
const MOST_SPLIT_WORDS = 2;

const wordsOf = ({ same, others }: Relatives): LexiconWord[] => [...same, ...others];
const isInLatin = ({ word }: LexiconWord): boolean => isLatin(word);
const inTitles = (words: LexiconWord[]): Relative[] => words.map((entry) => ({ ...entry, isTitleOnly: true }));

/** The ways to cut a word in two, since «بوربوينت» may be Power Point. */
function halvesOf(typed: string): string[][] {
  const word = lettersOf(typed);
  if (word.length < 2 * SHORTEST_HALF || word.length > LONGEST_SPLIT) return [];
  const cuts = Array.from({ length: word.length - 2 * SHORTEST_HALF + 1 }, (_, index) => SHORTEST_HALF + index);
  return cuts.map((cut) => [word.slice(0, cut), word.slice(cut)]);
}

/** Guesses what an unknown word was meant to be. If it was two words typed as one, both are returned. */
function guessesAt(word: ReadWord, maySplit: boolean): Inquiry<ReadWord[]> {
  const retypings = onOtherLayout(word.typed).map((text) => ({ text, inquiry: relativesOf(text) }));
  const unprefixed = [/^[وبلف](.{3,})/, /^و[بل](.{3,})/].flatMap((prefix) => {
    const rest = prefix.exec(lettersOf(word.typed))?.[1];
    return rest ? [relativesOf(rest)] : [];
  });
  const splits = (maySplit ? halvesOf(word.typed) : []).map((halves) =>
    halves.map((half) => relativesOf(half, { withPlurals: false })),
  );

  function read(answer: LexiconAnswer): ReadWord[] {
    const readings = retypings.map(({ text, inquiry }) => ({ text, ...inquiry.read(answer) }));
    const retyped =
      readings.find(({ text, same }) => same.length > 0 || isFiller(text)) ??
      readings.find(({ isKnown, others }) => isKnown || others.length > 0);
    if (retyped) return [{ ...word, retyped: retyped.text, retypedAs: inTitles(wordsOf(retyped)) }];
    // An opening ب, ل or ف is more often the word's own, so only a foreign name is looked for after one.
    const others = unprefixed.flatMap((inquiry) => {
      const rest = inquiry.read(answer);
      return word.typed.startsWith('و') ? [...inTitles(rest.same), ...rest.others] : rest.others.filter(isInLatin);
    });
    if (others.length > 0) return [{ ...word, others }];
    const halves = splits
      .map((split) => split.map((inquiry) => wordsOf(inquiry.read(answer)).filter(({ titles }) => titles > 0)))
      .find((split) => split.every((half) => half.length > 0));
    if (halves) return halves.map((half) => ({ ...word, others: inTitles(half) }));
    // It may still be the beginning of a word, or a part of a name.
    return [
      { ...word, retyped: readings.find(({ text }) => text.length >= SHORTEST_PART && !NO_VOWEL.test(text))?.text },
    ];
  }
  return { ...together([...retypings.map(({ inquiry }) => inquiry), ...unprefixed, ...splits.flat()]), read };
}

function together(inquiries: Inquiry<unknown>[]): Omit<Inquiry<unknown>, 'read'> {
  return {
    bases: inquiries.flatMap(({ bases }) => bases),
    sounds: inquiries.flatMap(({ sounds }) => sounds),
    terms: inquiries.flatMap(({ terms }) => terms),
  };
}

/** Finds what each word of a query may stand for. That takes one statement, and a second if any word is unknown. */
@Injectable()
export class QueryReaderService {
  constructor(private readonly lexicon: LexiconService) {}

  async read(query: string): Promise<ReadWord[]> {
    const typedWords = query.split(/\s+/).flatMap((typed) => searchTerms(typed).map((term) => ({ typed, term })));
    if (typedWords.length === 0 || typedWords.length > MOST_READ_WORDS) return [];

    const inquiries = typedWords.map((word) => ({ word, inquiry: relativesOf(word.typed) }));
    const joins = joinedNames(typedWords.map(({ typed }) => typed));
    const answer = await this.lexicon.ask(together([...inquiries.map(({ inquiry }) => inquiry), ...joins]));
    const words = inquiries.map(({ word, inquiry }): ReadWord => ({ ...word, ...inquiry.read(answer) }));
    for (const { from, to, words: names } of joins.map(({ read }) => read(answer)))
      for (const word of words.slice(from, to))
        word.others.unshift(...names.map((name) => ({ ...name, isTitleOnly: false })));

    const strangers = words.filter(({ isKnown, others }) => !isKnown && others.length === 0);
    if (strangers.length === 0) return words;
    const guesses = new Map(strangers.map((word) => [word, guessesAt(word, strangers.length <= MOST_SPLIT_WORDS)]));
    const second = await this.lexicon.ask(together([...guesses.values()]));
    return words.flatMap((word) => guesses.get(word)?.read(second) ?? word);
  }
}
