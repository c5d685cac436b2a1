import { basesOf, foldText, isLatin, lettersOf } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DatabaseService } from '../../../platform';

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

/** A key of one or two consonants is shared by many words, so only those in most titles are compared. */
const MOST_OF_ONE_SOUND = 100;
const MOST_KEPT_CATEGORIES = 500;

/** A value is wrapped in SELECT so that the statement is planned once. */
const LOOK_UP = `
  SELECT 'base', word, sum(titles)::int, NULL FROM course_lexicon
  WHERE word_base(word) = ANY((SELECT $1::text[])::text[]) GROUP BY word HAVING sum(courses) > 0
  UNION ALL
  SELECT 'sound', word, titles, letters FROM unnest((SELECT $2::text[]), (SELECT $3::boolean[])) asked (letters, among_latin),
    LATERAL (SELECT word, sum(titles)::int AS titles FROM course_lexicon
             WHERE word_sound(word_base(word)) = word_sound(letters) AND (ascii(word_base(word)) < 1536) = among_latin
             GROUP BY word HAVING sum(courses) > 0 ORDER BY 2 DESC, sum(courses) DESC, 1 LIMIT ${MOST_OF_ONE_SOUND}) near
  UNION ALL
  SELECT 'term', term, 0, NULL FROM unnest((SELECT $4::text[])) term,
    LATERAL (SELECT FROM course_words WHERE word = term
               AND (SELECT status FROM courses WHERE id = course_id) = 'published' ORDER BY course_id LIMIT 1) found
  UNION ALL
  SELECT 'category', concat_ws(' ', name_ar, name), id, NULL FROM categories`;

type Row = [kind: 'base' | 'sound' | 'term' | 'category', text: string, figure: number, letters: string | null];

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
  /** By a category's id and names, so never stale. */
  private readonly categoryWords = new LRUCache<string, CategoryWord[]>({ max: MOST_KEPT_CATEGORIES });

  constructor(private readonly database: DatabaseService) {}

  async ask({ bases, sounds, terms }: LexiconQuestion): Promise<LexiconAnswer> {
    const asked = [...new Map(sounds.map((sound) => [sound.letters, sound])).values()];
    const rows = (await this.database.arrays(LOOK_UP, [
      [...new Set(bases.flatMap(keysOf))],
      asked.map(({ letters }) => letters),
      asked.map(({ amongLatin }) => amongLatin),
      [...new Set(terms)],
    ])) as Row[];
    const rowsOf = (wanted: Row[0]): Row[] => rows.filter(([kind]) => kind === wanted);

    const categoryWords = rowsOf('category').flatMap(([, names, id]) => this.wordsOfCategory(id, names));
    const [byBase, bySound] = [new Map<string, LexiconWord[]>(), new Map<string, LexiconWord[]>()];
    const courseWords = rowsOf('base').map(([, word, titles]) => ({ word, titles, bases: basesOf(word) }));
    for (const entry of [...courseWords, ...categoryWords])
      for (const base of entry.bases) {
        addTo(byBase, base, entry);
        if (entry.word.startsWith('و') && base.startsWith('و') && base.length > SHORTEST_AFTER_AND)
          addTo(byBase, base.slice(1), { ...entry, hasConjunction: true });
      }
    for (const [, word, titles, letters] of rowsOf('sound')) addTo(bySound, letters ?? '', { word, titles });
    const found = new Set(rowsOf('term').map(([, term]) => term));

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
