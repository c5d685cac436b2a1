import {
  api,
  useGetQuizQuery,
  useGetSkillReportQuery,
  type AttemptResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import {
  AttemptResult,
  itemPath,
  LabelledText,
  ReviewLayout,
  ReviewList,
  SkillScores,
  StartQuizButton,
} from '@mirqat/classroom';
import type { Answer, KeyPolicy, Phrase } from '@mirqat/domain';
import { EmptyState, LinkButton, useLocale, useStartFromTop } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { keep } from './device-store';
import type { Outboxes } from './outbox/use-outboxes';
import { placeKey } from './sitting/use-place';
import { text } from './text';

interface Props extends Pick<Outboxes, 'answers'> {
  attempt: AttemptResponse;
}

const UNTIL_KEYS: Partial<Record<KeyPolicy, Phrase>> = {
  attempts_used: text.keyHeld,
  passed: text.keyOnPass,
  date: text.keyOnDay,
  never: text.keyNever,
};

/** An answer that was on its way when the result came may yet count, so only a refusal makes it lost. */
function useRefusedAnswers({ outbox, status, late }: Props['answers']): Record<number, Answer | null> {
  const dispatch = useDispatch<StoreDispatch>();
  const [wasSending] = useState(status !== 'saved');
  useEffect(() => {
    if (status === 'closed' || status === 'saved') outbox.forget();
    else void outbox.flush();
    if (status === 'saved' && wasSending) dispatch(api.util.invalidateTags(['Quizzes']));
  }, [dispatch, outbox, status, wasSending]);
  return status === 'closed' ? { ...late, ...outbox.undelivered() } : late;
}

/** A submitted attempt. */
export function Outcome({ attempt, answers }: Props): ReactNode {
  const { t, format } = useLocale();
  const { questions, isKeyHeld, keysShown, keysOn } = attempt;
  const options = { refetchOnMountOrArgChange: true, skip: attempt.isQuizDeleted };
  const quiz = useGetQuizQuery({ id: attempt.quizId }, options).currentData;
  const refused = useRefusedAnswers(answers);
  useStartFromTop();
  useEffect(() => keep(placeKey(attempt.id), {}), [attempt.id]);

  // One whose reply was lost is refused when it is sent again, though it was saved.
  const missed = questions.filter(
    ({ id, answer }) => id in refused && String(refused[id] ?? '').trim() !== String(answer ?? ''),
  );
  const numbersOf = (some: typeof missed): string =>
    some.map(({ number }) => format.number(number)).join(t(text.listSeparator));
  const lost = numbersOf(missed.filter(({ answer }) => answer === null));
  const changed = numbersOf(missed.filter(({ answer }) => answer !== null));

  const untilKeys = isKeyHeld && UNTIL_KEYS[keysShown];
  // Under these two a question has no review as a rule. Otherwise it has none only while an open attempt asks it.
  const isScoreOnly = isKeyHeld && (keysShown === 'date' || keysShown === 'never');
  const shown = questions.filter(({ review }) => isScoreOnly || review);

  const report = useGetSkillReportQuery({ id: attempt.courseId }, { skip: attempt.skills.length === 0 }).currentData;
  const practise = (skill: string): ReactNode =>
    report?.skills.some((one) => one.skill === skill && one.canPractise) && (
      <LinkButton
        to={`/course/${attempt.courseId}/practice?${new URLSearchParams({ skill }).toString()}`}
        variant="outlined"
        size="small"
        aria-label={t(text.practiseSkill, { skill })}
      >
        {t(text.practise)}
      </LinkButton>
    );

  return (
    <ReviewLayout
      result={
        <AttemptResult attempt={attempt}>
          {quiz && 'standing' in quiz && (
            <>
              <LinkButton
                to={itemPath(attempt.courseId, { kind: 'quiz', subjectId: quiz.id })}
                variant={attempt.passed === false ? 'outlined' : 'contained'}
                color={attempt.passed === false ? 'primary' : 'secondary'}
              >
                {t(text.goOn)}
              </LinkButton>
              <StartQuizButton quiz={quiz} />
            </>
          )}
        </AttemptResult>
      }
    >
      {attempt.isQuizDeleted && <Alert severity="info">{t(text.quizDeleted)}</Alert>}
      {attempt.submittedAt === attempt.deadline && <Alert severity="info">{t(text.timedOut)}</Alert>}
      {lost && <Alert severity="warning">{t(text.lost, { numbers: lost })}</Alert>}
      {changed && <Alert severity="info">{t(text.changeLost, { numbers: changed })}</Alert>}
      <SkillScores skills={attempt.skills} action={practise} />
      {untilKeys && <Alert severity="info">{t(untilKeys, { day: keysOn ? format.day(keysOn) : '' })}</Alert>}
      {shown.length === 0 && <EmptyState title={t(text.reviewWaits)} />}
      {shown.length > 0 && shown.length < questions.length && <Alert severity="info">{t(text.someWait)}</Alert>}
      <ReviewList sections={attempt.sections} questions={shown}>
        {(question) => {
          const written = missed.includes(question) && refused[question.id];
          return (
            typeof written === 'string' &&
            written.trim() && (
              <LabelledText label={t(text.undelivered)} tone="warning">
                {written}
              </LabelledText>
            )
          );
        }}
      </ReviewList>
    </ReviewLayout>
  );
}
