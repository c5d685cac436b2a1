import {
  basesOf,
  foldText,
  isLatin,
  isVerbalNoun,
  letterNamed,
  lettersOf,
  mayBeForeign,
  otherNumbers,
  searchTerms,
  soundDistance,
} from '@mirqat/domain';
import type { LexiconAnswer, LexiconQuestion, LexiconWord, Sound } from './lexicon.service';

export interface Relative extends LexiconWord {
  /** A guess that is not sure enough to count in a description. */
  isTitleOnly: boolean;
}

/** What the catalogue has for one typed word. */
export interface Relatives {
  /** Whether a listed course has it or its stem. Such a word probably means itself, so guesses about it must be closer. */
  isKnown: boolean;
  /** Whether it is a word of some category's name, or a part of one. */
  isInCategoryName: boolean;
  /** The word itself, with any article. */
  same: LexiconWord[];
  /** Its plural or singular, and its sound in the other script. */
  others: Relative[];
}

/** What to ask the lexicon, and how to read its answer. */
export interface Inquiry<Result> extends LexiconQuestion {
  read: (answer: LexiconAnswer) => Result;
}

/** When several words sound like a name, those that are this much further from it than the nearest are rejected. */
const SOUND_MARGIN = 2;
/** From this length, a word that sounds like another is hardly ever a coincidence. */
const DISTINCTIVE_LENGTH = 5;
const SHORTEST_PART = 4;
const MOST_WORDS_OF_A_NAME = 5;

/** The index keeps a word's conjunction and English plural, which the other script may not have. */
function soundsOf(word: string): Sound[] {
  if (!mayBeForeign(word)) return [];
  const spellings = isLatin(word) ? [word, word.replace(/s$/, ''), `b${word}`] : [word, `${word}س`];
  return spellings.map((letters) => ({ letters, amongLatin: !isLatin(word) }));
}

/** An opening ال may be part of a name, and a single letter before it a conjunction or a preposition. */
const namesIn = (word: string): string[] =>
  isLatin(word) ? [word] : [...new Set([...basesOf(word), foldText(word), word.replace(/^[وبل](?=....)/, '')])];

function soundingLike(names: string[], candidates: LexiconWord[], isStrict: boolean): LexiconWord[] {
  const distanceOf = (word: string): number =>
    Math.min(
      ...names.flatMap((name) => namesIn(word).map((other) => soundDistance(name, other, isStrict) ?? Infinity)),
    );
  const distinct = new Map(candidates.map((entry) => [`${entry.word} ${entry.categoryId ?? ''}`, entry]));
  const near = [...distinct.values()]
    .map((entry) => ({ entry, distance: distanceOf(entry.word) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((one, other) => one.distance - other.distance);
  return near.filter(({ distance }) => distance <= (near[0]?.distance ?? 0) + SOUND_MARGIN).map(({ entry }) => entry);
}

export function relativesOf(typed: string, { withPlurals = true } = {}): Inquiry<Relatives> {
  const letters = lettersOf(typed);
  const folded = foldText(letters);
  const bases = basesOf(letters);
  const numbers = withPlurals ? bases.map(otherNumbers) : [];
  const [sure, doubtful] = [numbers.flatMap((forms) => forms.sure), numbers.flatMap((forms) => forms.doubtful)];
  // A Latin name keeps its capitals, which say that it may be spelt out.
  const names = isLatin(letters) ? [letters] : [...new Set([...bases, ...(letters.startsWith('ال') ? [folded] : [])])];
  const sounds = names.flatMap((name) => soundsOf(name.toLowerCase()));
  const terms = [foldText(typed), ...searchTerms(typed).map(({ spacedStem }) => spacedStem.trim())];
  const isNumberOf = ({ word }: LexiconWord): boolean =>
    !(isVerbalNoun(word) || isVerbalNoun(letters)) || [word, letters].some((one) => one.endsWith('ات'));

  function read({ withBase, nearSound, hasTerm, categoryWords }: LexiconAnswer): Relatives {
    const same = bases.flatMap(withBase);
    const isKnown = same.length > 0 || terms.some(hasTerm);
    const wordsFor = (forms: string[]): LexiconWord[] =>
      forms
        .flatMap(withBase)
        .filter(isNumberOf)
        .sort((one, other) => other.titles - one.titles);
    const inOtherNumber = wordsFor(sure);
    const lastResort = isKnown || inOtherNumber.length > 0 ? [] : wordsFor(doubtful).filter(({ titles }) => titles > 0);
    const inCategories =
      isKnown || sounds.length === 0 ? [] : categoryWords.filter(({ word }) => isLatin(word) !== isLatin(letters));
    const inOtherScript = soundingLike(names, [...sounds.flatMap(nearSound), ...inCategories], isKnown);
    const isDistinctive = bases.every((base) => base.length >= DISTINCTIVE_LENGTH);
    const isSoundTitleOnly =
      !isDistinctive && (isKnown || (folded.length < SHORTEST_PART && inOtherScript.some(({ titles }) => titles > 0)));
    const begun = categoryWords.filter((entry) =>
      bases.some((base) => base.length >= SHORTEST_PART && entry.bases.some((whole) => whole.startsWith(base))),
    );
    const others = [
      ...[...inOtherNumber, ...begun].map((entry) => ({ ...entry, isTitleOnly: isKnown })),
      ...lastResort.map((entry) => ({ ...entry, isTitleOnly: true })),
      ...inOtherScript.map((entry) => ({ ...entry, isTitleOnly: isSoundTitleOnly })),
    ];
    const isInCategoryName = categoryWords.some((entry) => entry.folded.includes(bases[0] ?? ''));
    return { isKnown, isInCategoryName, same, others };
  }
  return { bases: [...bases, ...sure, ...doubtful], sounds, terms, read };
}

/** A Latin name that several Arabic words spell, from the word at `from` up to the one at `to`. */
interface JoinedName {
  from: number;
  to: number;
  words: LexiconWord[];
}

/** «جافا سكريبت» is JavaScript, and «اس كيو ال» is SQL. */
export function joinedNames(typed: string[]): Inquiry<JoinedName>[] {
  const words = typed.map((word) => foldText(lettersOf(word)));
  return words.flatMap((_, from) =>
    words.slice(from + 1, from + MOST_WORDS_OF_A_NAME).flatMap((_, index): Inquiry<JoinedName>[] => {
      const to = from + index + 2;
      const parts = words.slice(from, to);
      const name = parts.join('');
      const spelt = parts.map((part) => letterNamed(part) ?? part).join('');
      if (isLatin(name) || !mayBeForeign(name) || (parts.length > 2 && spelt === name)) return [];
      const bare = (basesOf(name)[0] ?? name).replace(/^و(?=.{6})/, '');
      const sounds = [...new Set([name, bare, spelt])].map((letters) => ({ letters, amongLatin: true }));
      const read = ({ nearSound }: LexiconAnswer): JoinedName => ({
        from,
        to,
        words: soundingLike([name, bare], sounds.flatMap(nearSound), true),
      });
      return [{ bases: [], sounds, terms: [], read }];
    }),
  );
}
