import type { AttemptQuestionResponse } from '@mirqat/api-client';
import { QuestionCard, QuestionInput } from '@mirqat/classroom';
import type { Answer } from '@mirqat/domain';
import { Alert } from '@mui/material';
import { memo, useId, type ReactNode } from 'react';
import type { AnswerOutbox } from './answer-outbox';

interface Props {
  number: number;
  question: AttemptQuestionResponse;
  answer: Answer | null;
  refusal: string | undefined;
  outbox: AnswerOutbox;
  isLocked: boolean;
}

/** Memoised, so that typing in one answer does not redraw a long quiz. */
export const AnswerInput = memo(function AnswerInput(props: Props): ReactNode {
  const { number, question, answer, refusal, outbox, isLocked } = props;
  const textId = useId();
  return (
    <QuestionCard number={number} question={question} textId={textId}>
      <div onBlur={() => typeof answer === 'string' && void outbox.flush()}>
        <QuestionInput
          question={question}
          answer={answer}
          onChange={(given) => outbox.give(question.id, given)}
          isLocked={isLocked}
          labelledBy={textId}
        />
      </div>
      {refusal && <Alert severity="error">{refusal}</Alert>}
    </QuestionCard>
  );
});
