import type { AttemptQuestionResponse } from '@mirqat/api-client';
import { indexesOf, isBlank, readNumeric, UNMATCHED } from '@mirqat/domain';
import type { Outboxes } from '../outbox/use-outboxes';

/** `unfinished`: a matching with a prompt left over, or a numeric answer that is no number. */
export type Progress = 'answered' | 'unfinished' | 'unanswered';

export function progressOf({ type, answer }: AttemptQuestionResponse): Progress {
  if (isBlank(answer)) return 'unanswered';
  const isUnfinished = type === 'numeric' ? readNumeric(answer) === null : indexesOf(answer).includes(UNMATCHED);
  return isUnfinished ? 'unfinished' : 'answered';
}

/** The server's questions, with what this device has changed since. */
export function withChanges(
  questions: AttemptQuestionResponse[],
  { answers, flags }: Outboxes,
): AttemptQuestionResponse[] {
  return questions.map((question) => {
    const [answer = question.answer, isFlagged = question.isFlagged] = [
      answers.given[question.id],
      flags.given[question.id],
    ];
    return { ...question, answer, isFlagged };
  });
}
