import { useStartPracticeRoundMutation } from '@mirqat/api-client';
import { practicePath } from '@mirqat/classroom';
import {
  asFailure,
  EmptyState,
  ErrorState,
  failureMessage,
  isUnanswered,
  LinkButton,
  RowsSkeleton,
  useLocale,
  words,
} from '@mirqat/ui-rtl';
import { useCallback, useEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { NotEnrolled } from './not-enrolled';
import { text } from './text';

/** Starts a round, or finds the unfinished one, and gives way to its own address so that a reload starts no other. */
export function RoundStarter({ courseId, skill }: { courseId: number; skill?: string }): ReactNode {
  const { t } = useLocale();
  const [startRound, { data, error }] = useStartPracticeRoundMutation();
  const start = useCallback(
    () => void startRound({ id: courseId, startRoundRequest: { skill } }),
    [startRound, courseId, skill],
  );
  useEffect(start, [start]);

  if (data) return <Navigate to={`${practicePath(courseId)}?round=${data.id}`} replace />;
  if (!error)
    return (
      <div role="status" aria-label={t(words.loading)}>
        <RowsSkeleton rows={5} />
      </div>
    );
  if (isUnanswered(error)) return <ErrorState isPage error={error} onRetry={start} />;
  if (asFailure(error)?.statusCode === 403) return <NotEnrolled courseId={courseId} />;
  const toSkills = (
    <LinkButton to={practicePath(courseId)} replace variant="contained">
      {t(text.toSkills)}
    </LinkButton>
  );
  return <EmptyState isPage title={failureMessage(error, t, text.notStarted)} action={toSkills} />;
}
