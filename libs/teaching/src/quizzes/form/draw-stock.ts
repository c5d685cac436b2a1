import type { BankSkillResponse } from '@mirqat/api-client';
import { DIFFICULTIES } from '@mirqat/domain';
import { countIn, type DrawValues, type QuizValues } from './use-quiz-form';

export interface Stock {
  available: number;
  /** By all the draws that compete with this one. */
  needed: number;
  /** How many of the skill's questions are open to practice too, if this draw may take one of them. */
  shared: number;
}

/** What the bank has for a draw, as the form stands. The server has the last word when it is saved. */
export function stockFor(
  draw: DrawValues,
  { draws, questions }: Pick<QuizValues, 'draws' | 'questions'>,
  skills: BankSkillResponse[],
): Stock {
  const counts = skills.find(({ skill }) => skill === draw.skill);
  const level = DIFFICULTIES.find((difficulty) => difficulty === draw.difficulty) ?? 'total';
  const isInPool = ({ skill, difficulty }: Record<'skill' | 'difficulty', string | null>): boolean =>
    skill === draw.skill && (level === 'total' || difficulty === level);
  // The quiz's own questions are never drawn as well.
  const own = questions.filter((one) => one.bankQuestionId && one.use !== 'practice' && isInPool(one));
  const mayShare = counts && counts.exam[level] > 0 && counts.practice[level] > 0;
  return {
    available: Math.max(0, (counts?.exam[level] ?? 0) - own.length),
    needed: draws.filter(isInPool).reduce((total, { count }) => total + countIn(count), 0),
    shared: mayShare ? counts.exam.total + counts.practice.total - counts.total : 0,
  };
}
