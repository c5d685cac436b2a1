import type { CourseTitleResponse, LessonTitleResponse } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { isolate, StatusChip, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const stateNames = definePhrases('lessonStates', {
  hidden: { ar: 'درس مخفي', en: 'Hidden lesson' },
  deleted: { ar: 'درس محذوف', en: 'Deleted lesson' },
});

interface Props {
  course: CourseTitleResponse;
  lesson: LessonTitleResponse;
  /** Where it leads while the lesson is published. */
  to: string;
}

/** Says which lesson a note or a question was written under. */
export function LessonLine({ course, lesson, to }: Props): ReactNode {
  const { t, pick } = useLocale();
  const name = [course, lesson].map(({ titleAr, title }) => isolate(pick(titleAr, title))).join(' · ');
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1, mb: 1.5, overflowWrap: 'anywhere' }}
    >
      {lesson.state === 'published' ? (
        <TextLink variant="body2" to={to}>
          {name}
        </TextLink>
      ) : (
        <>
          <Typography variant="body2" color="textSecondary">
            {name}
          </Typography>
          <StatusChip tone="neutral">{t(stateNames[lesson.state])}</StatusChip>
        </>
      )}
    </Stack>
  );
}
