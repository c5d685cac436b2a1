import { createHash } from 'node:crypto';
import {
  foldText,
  parseField,
  Problem,
  QUESTION_USES,
  questionFields,
  type Difficulty,
  type QuestionUse,
} from '@mirqat/domain';

// What the reader and the writer of Moodle's formats must agree on.

export const PLUGIN_FILE = '@@PLUGINFILE@@';
/** Moodle has no passages, so one is written at the head of each of its questions, in a `div` of this class. */
export const PASSAGE_CLASS = 'mirqat-passage';

/**
 * Moodle skips an element that it does not know. This one ends each exported question, and holds it exactly as it is
 * stored. It counts only while its digest fits the rest, so an edit to the file is never overruled.
 */
export const ORIGINAL_ELEMENT = 'mirqat';

export const digestOf = (category: string, xml: string): string =>
  createHash('sha256').update(`${category.trim()}\n${xml}`).digest('base64url').slice(0, 16);

/** Moodle makes such a category by itself for each course and quiz. This is its name in English and Arabic, folded. */
const DEFAULT_CATEGORY = /^(default( for .*)?|(ال)?افتراضيه?( ?ل.*)?)$/;

/** A slash in a name is doubled, and kept by a space from the slashes that part the names. */
export const categoryOf = (skill: string | null): string =>
  `$course$/top/${(skill ?? 'Default for Mirqat').replaceAll('/', '//').replace(/^\//, ' /')}`;

/** The last name of a category's path, unless it is one that Moodle made. */
export function skillOf(category: string): string | null {
  const names = category.split(/(?<!\/)\/(?!\/)/).map((name) => name.replaceAll('//', '/').trim());
  if (/^\$\w+\$$/.test(names[0] ?? '')) names.shift();
  if (names[0] === 'top') names.shift();
  const name = names.findLast(Boolean);
  return name === undefined || DEFAULT_CATEGORY.test(foldText(name)) ? null : name;
}

export const tagsOf = (difficulty: Difficulty | null, use: QuestionUse): string[] => [
  ...(difficulty ? [`difficulty:${difficulty}`] : []),
  `use:${use}`,
];

export interface Labels {
  skill: string | null;
  difficulty?: Difficulty;
  use?: QuestionUse;
}

/** What a question's category and tags say of it. A bare tag may name a difficulty, but a bare number does not. */
export function labelsOf(category: string, tags: string[]): Labels {
  const labels: Labels = { skill: skillOf(category) };
  for (const tag of tags) {
    const [, prefix = '', value = tag] = /^([^:]*):(.*)$/s.exec(tag) ?? [];
    const name = foldText(prefix);
    const difficulty = parseField(questionFields.difficulty, value.trim());
    if (/^(skill|(ال)?مهاره)$/.test(name)) labels.skill = value;
    else if (name === 'use') labels.use = QUESTION_USES.find((use) => use === value.trim());
    else if (difficulty instanceof Problem) continue;
    else if (name === '' ? /\p{L}/u.test(value) : /^(difficulty|(ال)?صعوبه)$/.test(name))
      labels.difficulty = difficulty;
  }
  return labels;
}
