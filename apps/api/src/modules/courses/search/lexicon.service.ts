import { basesOf, foldText, isLatin, lettersOf } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DatabaseService } from '../../../platform';
import { LOOK_UP, type LexiconRow } from './lexicon-query';

/** A whole word, as listed courses or a category's name have it. */
export interface LexiconWord {
  word: string;
  /** In how many courses' titles it is. */
  titles: number;
  categoryId?: number;
  /** It was found without the و that it opens with. */
  hasConjunction?: boolean;
}

interface CategoryWord extends LexiconWord {
  folded: string;
  bases: string[];
}

/** Letters that are looked up by their sound, among the words of one script. */
export interface Sound {
  letters: string;
  amongLatin: boolean;
}

export interface LexiconQuestion {
  bases: string[];
  sounds: Sound[];
  /** Folded words and stems, to look for in all that a search reads of listed courses, teachers' names included. */
  terms: string[];
}

export interface LexiconAnswer {
  withBase: (base: string) => LexiconWord[];
  /** Words that may have this sound. Most do not. */
  nearSound: (sound: Sound) => LexiconWord[];
  hasTerm: (term: string) => boolean;
  categoryWords: CategoryWord[];
}

const MOST_KEPT_CATEGORIES = 500;

/** «وخطوط» is «خطوط», but «وصف» is not «صف». */
const SHORTEST_AFTER_AND = 3;

/** The index takes any opening ال or لل for an article, even where it is part of the word. */
function keysOf(base: string): string[] {
  const keys = [base, base.replace(/^ا?ل(?=..)/, '')];
  return base.length >= SHORTEST_AFTER_AND && !isLatin(base) ? [...keys, `و${base}`] : keys;
}

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Says which of a search's guesses are words of the catalogue, in one statement. */
@Injectable()
export class LexiconService {
  /** The key holds the category's id and names, so an entry is never stale. */
  private readonly categoryWords = new LRUCache<string, CategoryWord[]>({ max: MOST_KEPT_CATEGORIES });

  constructor(private readonly database: DatabaseService) {}

  async ask({ bases, sounds, terms }: LexiconQuestion): Promise<LexiconAnswer> {
    const asked = [...new Map(sounds.map((sound) => [sound.letters, sound])).values()];
    const rows = await this.database.run(LOOK_UP, {
      bases: [...new Set(bases.flatMap(keysOf))],
      sounds: asked.map(({ letters }) => letters),
      amongLatin: asked.map(({ amongLatin }) => amongLatin),
      terms: [...new Set(terms)],
    });
    const rowsOf = (wanted: LexiconRow['kind']): LexiconRow[] => rows.filter(({ kind }) => kind === wanted);

    const categoryWords = rowsOf('category').flatMap(({ text, figure }) => this.wordsOfCategory(figure, text));
    const [byBase, bySound] = [new Map<string, LexiconWord[]>(), new Map<string, LexiconWord[]>()];
    const courseWords = rowsOf('base').map(({ text: word, figure: titles }) => ({
      word,
      titles,
      bases: basesOf(word),
    }));
    for (const entry of [...courseWords, ...categoryWords])
      for (const base of entry.bases) {
        addTo(byBase, base, entry);
        if (entry.word.startsWith('و') && base.startsWith('و') && base.length > SHORTEST_AFTER_AND)
          addTo(byBase, base.slice(1), { ...entry, hasConjunction: true });
      }
    for (const { text: word, figure: titles, letters } of rowsOf('sound'))
      addTo(bySound, letters ?? '', { word, titles });
    const found = new Set(rowsOf('term').map(({ text }) => text));

    return {
      withBase: (base) => byBase.get(base) ?? [],
      nearSound: ({ letters }) => bySound.get(letters) ?? [],
      hasTerm: (term) => found.has(term),
      categoryWords,
    };
  }

  private wordsOfCategory(categoryId: number, names: string): CategoryWord[] {
    const key = `${categoryId} ${names}`;
    const words =
      this.categoryWords.get(key) ??
      names
        .split(/[\s/،,-]+/)
        .map(lettersOf)
        .filter(Boolean)
        .map((word) => ({ word, titles: 0, categoryId, folded: foldText(word), bases: basesOf(word) }));
    this.categoryWords.set(key, words);
    return words;
  }
}
