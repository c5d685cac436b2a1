import { foldAnswer } from './short-answers';
import { toAsciiDigits } from '../text/digits';
import { foldText } from '../text/fold';
import type { TextFormat } from '../text/text-format';

export const QUESTION_TYPES = [
  'multiple_choice',
  'multiple_select',
  'true_false',
  'short_answer',
  'numeric',
  'matching',
  'ordering',
  'essay',
] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Where a bank's question may be asked. Practice shows the key at once, so it never asks one that is for `exam`. */
export const QUESTION_USES = ['exam', 'practice', 'both'] as const;
export type QuestionUse = (typeof QUESTION_USES)[number];

/** `marking`: submitted, with an essay that waits for the teacher. */
export const ATTEMPT_STATUSES = ['open', 'marking', 'graded'] as const;
export type AttemptStatus = (typeof ATTEMPT_STATUSES)[number];

export const DEFAULT_TIME_LIMIT = 60;
export const DEFAULT_PASSING_SCORE = 70;
/** How long after the deadline an answer may still arrive: one given in time has yet to cross the network. */
export const ANSWER_GRACE_SECONDS = 5;
export const MAX_QUESTIONS = 200;
export const MAX_OPTIONS = 10;
export const MAX_SPELLINGS = 20;
/** A file for the bank has room for pictures. */
export const BANK_FILE_MB = 80;
export const QUESTION_FILE_MB = 2;

/**
 * An option's index; 1 for true and 0 for false; text; a number, or a number as it was typed; or a list of options'
 * indexes: those ticked, one for each prompt of a matching, or all of them in order.
 */
export type Answer = number | string | number[];

/** In a matching's answer, a prompt that has no option yet. */
export const UNMATCHED = -1;

export const indexesOf = (answer: Answer | null): number[] => (Array.isArray(answer) ? answer : []);

export interface Question {
  question: string;
  type: QuestionType;
  /** Of the question, its passage, options, prompts and explanation. Typed answers and their keys are always plain. */
  format: TextFormat;
  /** A text or a figure that stands before the question. Questions that have the same passage share it. */
  passage: string | null;
  /** What is picked, ticked, matched to the prompts, or put in order. */
  options: string[];
  /** Empty unless it is a matching. */
  prompts: string[];
  /** Null for an essay. */
  correctAnswer: Answer | null;
  /** Further spellings of a short answer, or further values of a numeric one. */
  acceptedAnswers: string[];
  /** How far a numeric answer may be from its key. Null for the other types. */
  tolerance: number | null;
  explanation: string | null;
  points: number;
  skill: string | null;
  difficulty: Difficulty | null;
}

const TRUE_WORDS = ['1', 'true', 't', 'صح', 'صحيح', 'صواب'];
const FALSE_WORDS = ['0', 'false', 'f', 'خطا', 'خاطي'];

export function readTruth(input: unknown): 1 | 0 | null {
  if (typeof input !== 'string' && typeof input !== 'number' && typeof input !== 'boolean') return null;
  const word = foldText(String(input));
  if (TRUE_WORDS.includes(word)) return 1;
  return FALSE_WORDS.includes(word) ? 0 : null;
}

/** A number is an option's index, and a string is its text. */
export function findOption(options: readonly string[], input: unknown): number | null {
  if (typeof input === 'number') return options[input] ? input : null;
  if (typeof input !== 'string') return null;
  // Exact text first: in a spelling question, two options may differ only by what folding removes.
  for (const form of [(text: string): string => text.trim(), toAsciiDigits, foldAnswer]) {
    const matches = options.flatMap((option, index) => (option && form(option) === form(input) ? [index] : []));
    if (matches.length === 1) return matches[0] ?? null;
  }
  return null;
}
