import { useDeleteLessonMutation, type CurriculumLessonResponse } from '@mirqat/api-client';
import { isolate, Ltr, StatusChip, useLocale, words } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DeleteButton, type Deletion } from '../forms/delete-button';
import { VideoFailure, VideoStateChip } from '../uploads/video-state';
import { text } from './text';

type Lesson = Omit<CurriculumLessonResponse, 'hasText'>;

const TYPE_NAMES = { video: text.linkedVideo, audio: text.soundLesson, pdf: text.pdfLesson, text: text.noVideo };

export const editLessonPath = (id: number): string => `/teacher/lessons/${id}/edit`;

/** A lesson's length, and whatever about it is out of the ordinary. */
export function LessonFacts({ lesson, children }: { lesson: Lesson; children?: ReactNode }): ReactNode {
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
        {(!video || type === 'audio') && <span>{t(TYPE_NAMES[type])}</span>}
        {video && video.state !== 'ready' && <VideoStateChip video={video} />}
        {lesson.hasUnplayableLink && <StatusChip tone="warning">{t(text.checkLink)}</StatusChip>}
        {lesson.isPreview && <StatusChip tone="success">{t(words.freePreview)}</StatusChip>}
        {!lesson.isPublished && <StatusChip tone="neutral">{t(text.hidden)}</StatusChip>}
        {children}
        {lesson.holdsCertificates && <span>{t(text.holdsCertificates)}</span>}
      </Stack>
      <VideoFailure video={video} />
    </>
  );
}

export function useLessonDeletion({ id, titleAr, title }: Pick<Lesson, 'id' | 'titleAr' | 'title'>): Deletion {
  const { t, pick } = useLocale();
  const [deleteLesson] = useDeleteLessonMutation();
  return {
    title: t(text.deleteTitle),
    consequence: t(text.deleteWarning, { name: isolate(pick(titleAr, title)) }),
    done: t(text.deleted),
    remove: () => deleteLesson({ id }).unwrap(),
  };
}

export function DeleteLesson({ lesson }: { lesson: Lesson }): ReactNode {
  const { t, pick } = useLocale();
  const label = t(text.deleteNamed, { name: isolate(pick(lesson.titleAr, lesson.title)) });
  return <DeleteButton label={label} {...useLessonDeletion(lesson)} />;
}
