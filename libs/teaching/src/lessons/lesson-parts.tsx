import { useDeleteLessonMutation, type CurriculumLessonResponse } from '@mirqat/api-client';
import { isolate, Ltr, StatusChip, useLocale, words } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DeleteButton } from '../forms/delete-button';
import { VideoFailure, VideoStateChip } from '../uploads/video-state';
import { text } from './text';

type Lesson = Omit<CurriculumLessonResponse, 'hasText'>;

export const editLessonPath = (id: number): string => `/teacher/lessons/${id}/edit`;

/** A lesson's length, and whatever about it is out of the ordinary. */
export function LessonFacts({ lesson }: { lesson: Lesson }): ReactNode {
  const { t, format } = useLocale();
  const { video, type, durationSeconds } = lesson;
  return (
    <>
      <Stack
        direction="row"
        sx={{
          flexWrap: 'wrap',
          alignItems: 'center',
          columnGap: 1,
          rowGap: 0.5,
          typography: 'body2',
          color: 'text.secondary',
        }}
      >
        {durationSeconds > 0 && <Ltr>{format.clock(durationSeconds)}</Ltr>}
        {!video && <span>{t(type === 'video' ? text.linkedVideo : text.noVideo)}</span>}
        {video && video.state !== 'ready' && <VideoStateChip video={video} />}
        {lesson.hasUnplayableLink && <StatusChip tone="warning">{t(text.checkLink)}</StatusChip>}
        {lesson.isPreview && <StatusChip tone="success">{t(words.freePreview)}</StatusChip>}
        {!lesson.isPublished && <StatusChip tone="neutral">{t(text.hidden)}</StatusChip>}
        {lesson.holdsCertificates && <span>{t(text.holdsCertificates)}</span>}
      </Stack>
      <VideoFailure video={video} />
    </>
  );
}

export function DeleteLesson({ lesson }: { lesson: Lesson }): ReactNode {
  const { t, pick } = useLocale();
  const [deleteLesson] = useDeleteLessonMutation();
  const name = isolate(pick(lesson.titleAr, lesson.title));
  return (
    <DeleteButton
      label={t(text.deleteNamed, { name })}
      title={t(text.deleteTitle)}
      consequence={t(text.deleteWarning, { name })}
      done={t(text.deleted)}
      remove={() => deleteLesson({ id: lesson.id }).unwrap()}
    />
  );
}
