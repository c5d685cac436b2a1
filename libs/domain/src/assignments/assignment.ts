import { roundPoints } from '../quizzes/points';

export const DEFAULT_ASSIGNMENT_POINTS = 10;
export const MAX_ASSIGNMENT_POINTS = 1000;
export const MAX_CRITERIA = 20;
export const MAX_PINNED_COMMENTS = 200;
/** In one hand-in, and attached to one assignment. */
export const MAX_WORK_FILES = 20;
/** What one student's draft and hand-ins may take in one assignment. */
export const STUDENT_WORK_MB = 500;

/** `replaced` is work that the student handed in again before it was marked. */
export const SUBMISSION_STATUSES = ['waiting', 'marked', 'returned', 'replaced'] as const;
export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

/** Why nothing can be handed in. `closed` is an assignment that is hidden, locked or no longer the student's. */
export const HAND_IN_BARS = ['closed', 'staff', 'overdue', 'no_tries'] as const;
export type HandInBar = (typeof HAND_IN_BARS)[number];

export interface Criterion {
  title: string;
  description: string | null;
  points: number;
}

/** A remark on one second of a recording. Files are named by their codes. */
export interface PinnedComment {
  file: string;
  second: number;
  text: string | null;
  voice: string | null;
}

/** What a hand-in is marked against. */
export interface Scale {
  points: number;
  passingScore: number;
  latePenalty: number;
  rubric: Criterion[];
}

export const sumOfPoints = (points: readonly number[]): number => points.reduce((sum, one) => sum + one, 0);

/** The penalty is a share of the mark that the work earned. */
export function resultOf(
  scale: Scale,
  points: number,
  isPenalised: boolean,
): { earnedPoints: number; passed: boolean } {
  const earnedPoints = roundPoints(isPenalised ? (points * (100 - scale.latePenalty)) / 100 : points);
  return { earnedPoints, passed: Math.round(100 * earnedPoints) >= scale.passingScore * scale.points };
}

export interface HandInTerms {
  bar: HandInBar | null;
  /** Whether work handed in now is late. */
  isLate: boolean;
  /** Null for no limit. Work that waits for its mark has used none yet. */
  triesLeft: number | null;
}

/** `history` is newest first. Work that the teacher asked for again needs no spare try, and is late only if the first was. */
export function handInTerms(
  rules: { acceptsLate: boolean; maxSubmissions: number | null; dueAt: Date | null },
  history: readonly { status: SubmissionStatus; isLate: boolean }[],
  now: Date,
): HandInTerms {
  const marked = history.filter(({ status }) => status === 'marked').length;
  const left = rules.maxSubmissions === null ? null : Math.max(0, rules.maxSubmissions - marked);
  const answered = history.find(({ status }) => status === 'marked' || status === 'returned');
  if (answered?.status === 'returned') return { bar: null, isLate: answered.isLate, triesLeft: left === 0 ? 1 : left };
  const isLate = rules.dueAt !== null && now > rules.dueAt;
  if (left === 0) return { bar: 'no_tries', isLate, triesLeft: 0 };
  return { bar: isLate && !rules.acceptsLate ? 'overdue' : null, isLate, triesLeft: left };
}
