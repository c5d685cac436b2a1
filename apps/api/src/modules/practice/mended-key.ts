import { asMarkdown, type Question } from '@mirqat/domain';
import { withKeyOf } from '../quizzes';

const wordingOf = ({ passage, question, format }: Question): string =>
  JSON.stringify([asMarkdown(passage ?? '', format), asMarkdown(question, format)]);

/**
 * A copy of a question with today's key among its own options, or null if there is nothing to mend. The key of a
 * question that has been reworded answers another question, so it never reaches the copy.
 */
export function withMendedKey(today: Question, copy: Question): Question | null {
  return wordingOf(today) === wordingOf(copy) ? withKeyOf(today, copy) : null;
}
