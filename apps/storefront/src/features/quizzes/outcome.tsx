import { api, useGetQuizQuery, type AttemptResponse, type StoreDispatch } from '@mirqat/api-client';
import { AttemptResult, LabelledText, QuestionReview, ReviewLayout, StartQuizButton } from '@mirqat/classroom';
import { EmptyState, useLocale, useStartFromTop } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { storeUnsent, type AnswerOutbox, type OutboxState } from './answer-outbox';
import { text } from './text';

interface Props {
  attempt: AttemptResponse;
  outbox: AnswerOutbox;
  status: OutboxState['status'];
}

/** An answer that was on its way when the result came may yet count, so only a refusal makes it lost. */
function useRefusedAnswers({ attempt: { id }, outbox, status }: Props): OutboxState['answers'] {
  const dispatch = useDispatch<StoreDispatch>();
  const [wasSending] = useState(status !== 'saved');
  useEffect(() => {
    if (status === 'closed') storeUnsent(id, {});
    else if (status !== 'saved') void outbox.flush();
    else if (wasSending) dispatch(api.util.invalidateTags(['Quizzes']));
  }, [dispatch, id, outbox, status, wasSending]);
  return status === 'closed' ? outbox.undelivered() : {};
}

/** A submitted attempt. */
export function Outcome(props: Props): ReactNode {
  const { attempt } = props;
  const { t, format } = useLocale();
  const options = { refetchOnMountOrArgChange: true, skip: attempt.isQuizDeleted };
  const quiz = useGetQuizQuery({ id: attempt.quizId }, options).currentData;
  const refused = useRefusedAnswers(props);
  useStartFromTop();

  // One whose reply was lost is refused when it is sent again, though it was saved.
  const missed = attempt.questions.filter(
    ({ id, answer }) => id in refused && String(refused[id] ?? '').trim() !== String(answer ?? ''),
  );
  const numbersOf = (questions: typeof missed): string =>
    questions.map((question) => format.number(attempt.questions.indexOf(question) + 1)).join(t(text.listSeparator));
  const lost = numbersOf(missed.filter(({ answer }) => answer === null));
  const changed = numbersOf(missed.filter(({ answer }) => answer !== null));
  return (
    <ReviewLayout
      result={
        <AttemptResult attempt={attempt}>{quiz && 'standing' in quiz && <StartQuizButton quiz={quiz} />}</AttemptResult>
      }
    >
      {attempt.isQuizDeleted && <Alert severity="info">{t(text.quizDeleted)}</Alert>}
      {attempt.submittedAt === attempt.deadline && <Alert severity="info">{t(text.timedOut)}</Alert>}
      {lost && <Alert severity="warning">{t(text.lost, { numbers: lost })}</Alert>}
      {changed && <Alert severity="info">{t(text.changeLost, { numbers: changed })}</Alert>}
      {attempt.isKeyHeld && <Alert severity="info">{t(text.keyHeld)}</Alert>}
      {attempt.questions.some(({ review }) => !review) && <EmptyState title={t(text.reviewWaits)} />}
      {attempt.questions.map((question, index) => {
        const written = missed.includes(question) && refused[question.id];
        return (
          <QuestionReview key={question.id} number={index + 1} question={question}>
            {typeof written === 'string' && written.trim() && (
              <LabelledText label={t(text.undelivered)} tone="warning">
                {written}
              </LabelledText>
            )}
          </QuestionReview>
        );
      })}
    </ReviewLayout>
  );
}
