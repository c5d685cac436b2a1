import { useCompleteLessonMutation, type LessonResponse } from '@mirqat/api-client';
import { WATCHED_SHARE_TO_COMPLETE } from '@mirqat/domain';
import { StatusChip, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

const PERCENT_NEEDED = 100 * WATCHED_SHARE_TO_COMPLETE;

/** Once enough is played, the button comes back, for a lesson whose last report did not complete it. */
const waitsToBePlayed = ({ isCompleted, mustBePlayed, watchedPercent }: LessonResponse): boolean =>
  mustBePlayed && !isCompleted && watchedPercent < PERCENT_NEEDED;

/** Why a recording has no "mark as done", and how much of it was played. */
export function PlayedSoFar({ lesson }: { lesson: LessonResponse }): ReactNode {
  const { t, format } = useLocale();
  if (!waitsToBePlayed(lesson)) return null;
  return (
    <Typography variant="body2" color="textSecondary">
      {t(text.mustBePlayed, { needed: format.percent(PERCENT_NEEDED), played: format.percent(lesson.watchedPercent) })}
    </Typography>
  );
}

export function Completion({ lesson }: { lesson: LessonResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [complete, { isLoading }] = useCompleteLessonMutation();
  if (lesson.isCompleted) return <StatusChip tone="success">{t(text.completed)}</StatusChip>;
  if (waitsToBePlayed(lesson)) return null;
  return (
    <Button
      variant="outlined"
      startIcon={<Check size={18} />}
      sx={{ px: { xs: 1.5, sm: 2 } }}
      loading={isLoading}
      onClick={() => void complete({ id: lesson.id }).unwrap().catch(toasts.failure)}
    >
      {t(text.markComplete)}
    </Button>
  );
}
