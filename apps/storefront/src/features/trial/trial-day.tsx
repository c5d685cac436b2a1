import { useOpenTrialDayMutation, type TrialLessonResponse } from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import { counts, PANEL_PADDING, StatusChip, useLocale, UserText, useToasts, type Tone } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Countdown } from './countdown';
import { text } from './text';
import { TrialLock } from './trial-lock';

function standingOf({ day, isOpen, isCompleted, lock }: TrialLessonResponse, dayAccessed: number): [Phrase, Tone] {
  if (lock) return [text.locked, 'neutral'];
  if (isOpen) return isCompleted ? [text.completed, 'neutral'] : [text.available, 'success'];
  return day === dayAccessed + 1 ? [text.next, 'warning'] : [text.locked, 'neutral'];
}

interface Props {
  courseId: number;
  lesson: TrialLessonResponse;
  /** All the trial's lessons. */
  lessons: TrialLessonResponse[];
  dayAccessed: number;
  isShown: boolean;
  onShow: () => void;
}

export function TrialDay({ courseId, lesson, lessons, dayAccessed, isShown, onShow }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const toasts = useToasts();
  const [openDay, { isLoading }] = useOpenTrialDayMutation();
  const { day } = lesson;
  const [standing, tone] = standingOf(lesson, dayAccessed);

  // The button is always offered: the server's clock decides, not this device's.
  async function open(): Promise<void> {
    const { error } = await openDay({ id: courseId, openTrialDayRequest: { day } });
    if (error) {
      toasts.failure(error, t(text.openFailed));
      return;
    }
    toasts.success(t(text.opened));
    onShow();
  }

  return (
    <Stack
      component="li"
      spacing={0.5}
      sx={{
        px: PANEL_PADDING,
        py: 2,
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: isShown ? 'brand.tint' : undefined,
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography variant="h3">{t(text.day, { day })}</Typography>
        <StatusChip tone={tone}>{t(standing)}</StatusChip>
      </Stack>
      <Typography>
        <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
        {lesson.duration > 0 && (
          <Typography component="span" variant="body2" color="textSecondary">
            {` · ${t(counts.minutes, { count: lesson.duration })}`}
          </Typography>
        )}
      </Typography>
      {lesson.lock && (
        <Typography variant="body2" color="textSecondary">
          <TrialLock lesson={lesson} lessons={lessons} />
        </Typography>
      )}
      {day === dayAccessed + 1 && (
        <Countdown courseId={courseId} until={lesson.opensAt} label={text.opensIn} afterwards={text.canOpen} />
      )}
      {day > dayAccessed + 1 && (
        <Typography variant="body2" color="textSecondary">
          {t(text.opensAt, { moment: format.dateTime(lesson.opensAt) })}
        </Typography>
      )}
      {lesson.isOpen && !lesson.lock && !isShown && (
        <Button variant="outlined" onClick={onShow} sx={{ mt: 1 }}>
          {t(text.watch)}
        </Button>
      )}
      {day === dayAccessed + 1 && (
        <Button variant="outlined" loading={isLoading} onClick={() => void open()} sx={{ mt: 1 }}>
          {t(text.openDay, { day })}
        </Button>
      )}
    </Stack>
  );
}
