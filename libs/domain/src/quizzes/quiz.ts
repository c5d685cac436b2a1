import { foldAnswer, isSameAnswer } from './short-answers';
import { toAsciiDigits } from '../text/digits';
import { foldText } from '../text/fold';

export const QUESTION_TYPES = ['multiple_choice', 'true_false', 'short_answer', 'essay'] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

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
export const QUESTION_FILE_MB = 2;

/** An option's index; 1 for true and 0 for false; or text. */
export type Answer = number | string;

export interface Question {
  question: string;
  type: QuestionType;
  /** Empty unless it is a multiple choice. */
  options: string[];
  /** Null for an essay. */
  correctAnswer: Answer | null;
  /** Further spellings of a short answer. */
  acceptedAnswers: string[];
  explanation: string | null;
  points: number;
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

/** The points that an answer earns, or null for an essay that a teacher must read. */
export function pointsFor(question: Question, answer: Answer | null): number | null {
  const { type, correctAnswer, acceptedAnswers, points } = question;
  if (answer === null) return 0;
  if (correctAnswer === null) return null;
  const isRight =
    type === 'short_answer'
      ? [correctAnswer, ...acceptedAnswers].some((spelling) => isSameAnswer(String(spelling), String(answer)))
      : answer === correctAnswer;
  return isRight ? points : 0;
}

export function totalPoints(questions: readonly Pick<Question, 'points'>[]): number {
  return questions.reduce((total, { points }) => total + points, 0);
}

/** A percentage to one decimal, rounded down so that a fail never reads as the passing score. */
export function quizScore(earned: number, total: number): number {
  return Math.floor((1000 * earned) / total) / 10;
}
