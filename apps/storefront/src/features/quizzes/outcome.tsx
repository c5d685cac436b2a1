import { useGetQuizQuery, type AttemptResponse } from '@mirqat/api-client';
import { AttemptResult, QuestionReview, ReviewLayout, StartQuizButton } from '@mirqat/classroom';
import { EmptyState, useLocale, useStartFromTop } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { storeUnsent, unsentAnswers } from './answer-outbox';
import { text } from './text';

/** A submitted attempt. */
export function Outcome({ attempt }: { attempt: AttemptResponse }): ReactNode {
  const { t, format } = useLocale();
  const quiz = useGetQuizQuery({ id: attempt.quizId }, { refetchOnMountOrArgChange: true }).currentData;
  const [unsent] = useState(() => unsentAnswers(attempt.id));
  useEffect(() => storeUnsent(attempt.id, {}), [attempt.id]);
  useStartFromTop();

  const lost = attempt.questions.flatMap(({ id, answer }, index) =>
    id in unsent && String(unsent[id] ?? '').trim() !== String(answer ?? '') ? [format.number(index + 1)] : [],
  );
  return (
    <ReviewLayout
      result={
        <AttemptResult attempt={attempt}>{quiz && 'standing' in quiz && <StartQuizButton quiz={quiz} />}</AttemptResult>
      }
    >
      {attempt.submittedAt === attempt.deadline && <Alert severity="info">{t(text.timedOut)}</Alert>}
      {lost.length > 0 && (
        <Alert severity="warning">{t(text.lost, { numbers: lost.join(t(text.listSeparator)) })}</Alert>
      )}
      {attempt.isKeyHeld && <Alert severity="info">{t(text.keyHeld)}</Alert>}
      {attempt.questions.some(({ review }) => !review) && <EmptyState title={t(text.reviewWaits)} />}
      {attempt.questions.map((question, index) => (
        <QuestionReview key={question.id} number={index + 1} question={question} />
      ))}
    </ReviewLayout>
  );
}
