import { quizErrors } from '../quizzes.errors';

/** More than this is no question file, and listing its problems would help nobody. */
export const MAX_FILE_QUESTIONS = 5000;

export const fileTooLong = (): Error => quizErrors.QUESTION_FILE_TOO_LONG({ entries: MAX_FILE_QUESTIONS });

export function refuseBeyondLimit(entries: number): void {
  if (entries > MAX_FILE_QUESTIONS) throw fileTooLong();
}
