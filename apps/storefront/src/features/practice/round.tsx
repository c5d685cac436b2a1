import {
  useGetPracticeRoundQuery,
  type PracticeQuestionResponse,
  type PracticeRoundResponse,
} from '@mirqat/api-client';
import { practicePath, practiceWords, toneOfMark } from '@mirqat/classroom';
import { CompactHeading, EmptyState, MissingPartsNotice, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Alert, Box, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { DrillQuestion } from './drill-question';
import { NotEnrolled } from './not-enrolled';
import { RoundSummary } from './round-summary';
import { reportText, text } from './text';

/** A step for each question, in the colour of its mark. */
function Steps({ questions, currentId }: { questions: PracticeQuestionResponse[]; currentId?: number }): ReactNode {
  const { t } = useLocale();
  const answered = questions.filter(({ review }) => review).length;
  return (
    <Stack
      role="img"
      aria-label={t(text.progress, { answered, total: questions.length })}
      direction="row"
      spacing={0.5}
    >
      {questions.map(({ id, review, points }) => {
        const waiting = id === currentId ? 'text.secondary' : 'divider';
        const bgcolor = review ? `${toneOfMark(review.earnedPoints, points)}.main` : waiting;
        return <Box key={id} sx={{ flex: 1, height: 6, borderRadius: 3, bgcolor }} />;
      })}
    </Stack>
  );
}

function Drill({ round, onOutdated }: { round: PracticeRoundResponse; onOutdated: () => unknown }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const [marked, setMarked] = useState<PracticeQuestionResponse[]>([]);
  // An answered question stays until the student moves on. The address holds it too, for a reload.
  const [heldId, setHeldId] = useState(url.integer('question'));
  const [withdrawnId, setWithdrawnId] = useState<number>();
  const questions = round.questions
    .filter(({ id }) => id !== withdrawnId)
    .map((question) => marked.find(({ id }) => id === question.id) ?? question);
  const current = questions.find(({ id }) => id === heldId) ?? questions.find(({ review }) => !review);
  const [isSkipped, setIsSkipped] = useState(false);

  function hold(id: number | undefined): void {
    setHeldId(id);
    setIsSkipped(false);
    url.update({ question: id }, { replace: true });
  }

  return (
    <Stack spacing={2} sx={{ maxWidth: 760, mx: 'auto' }}>
      <div>
        <CompactHeading
          title={round.skill ?? t(reportText.reviews)}
          back={{ to: practicePath(round.courseId), label: t(practiceWords.title) }}
        />
        {questions.length > 0 && <Steps questions={questions} currentId={current?.id} />}
      </div>
      <MissingPartsNotice />
      {isSkipped && <Alert severity="info">{t(text.withdrawn)}</Alert>}
      {current ? (
        <DrillQuestion
          key={current.id}
          roundId={round.id}
          number={questions.indexOf(current) + 1}
          question={current}
          isLast={questions.every(({ review }) => review)}
          onMarked={(question) => {
            setMarked((earlier) => [...earlier, question]);
            hold(question.id);
          }}
          onWithdrawn={() => {
            setWithdrawnId(current.id);
            setIsSkipped(true);
            onOutdated();
          }}
          onNext={() => hold(undefined)}
        />
      ) : (
        <RoundSummary round={{ ...round, questions }} />
      )}
    </Stack>
  );
}

export function Round({ id, courseId }: { id: number; courseId: number }): ReactNode {
  const { t } = useLocale();
  const round = useGetPracticeRoundQuery({ id });
  const refusals = { 403: <NotEnrolled courseId={courseId} />, 404: <EmptyState isPage title={t(text.notFound)} /> };
  return (
    <QueryView query={round} isPage refusals={refusals}>
      {(data) => <Drill round={data} onOutdated={round.refetch} />}
    </QueryView>
  );
}
