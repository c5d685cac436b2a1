import type { StudiedLessonResponse } from '@mirqat/api-client';
import { TextLink, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** Explains an old link to a lesson that is not among the course's `lessons` any more. */
export function LessonGone({ lessons }: { lessons: StudiedLessonResponse[] }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const linkedId = url.integer('lesson');
  if (!linkedId || lessons.some(({ id }) => id === linkedId)) return null;
  const tab = url.choice('pane', ['questions']) ?? 'notes';
  return (
    <Alert severity="info" sx={{ mb: 2 }}>
      {t(text.lessonGone)}{' '}
      <TextLink underline="always" to={`/notebook?tab=${tab}`}>
        {t(text.toNotebook)}
      </TextLink>
    </Alert>
  );
}
