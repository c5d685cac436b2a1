import {
  api,
  untilAnswered,
  type ApiFailure,
  type CurriculumResponse,
  type StoreDispatch,
  type UploadResponse,
  type UploadResult,
} from '@mirqat/api-client';
import { titleFromFileName } from '@mirqat/domain';
import { counts, FilterSelect, useLocale, useToasts, useUrlState } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { DropZone } from '../uploads/drop-zone';
import { text as uploadText } from '../uploads/text';
import { queueUploads } from '../uploads/upload-queue';
import { useVideoFormats } from '../uploads/video-state';
import { text } from './text';

interface Destination {
  courseId: number;
  sectionId: number | undefined;
  /** The lesson goes before any that these have already become. */
  later: File[];
}

const isMadeFrom = ({ video }: CurriculumResponse['lessons'][number], { name, size }: File): boolean =>
  video?.originalName === name && video.size === size;

/** Safe to repeat: it first looks for the lesson, which a try whose answer was lost may have made. */
async function makeLesson(
  dispatch: StoreDispatch,
  { courseId, sectionId, later }: Destination,
  upload: UploadResponse,
): Promise<UploadResult> {
  const { getCurriculum, createLesson } = api.endpoints;
  try {
    const { sections, lessons } = await dispatch(
      getCurriculum.initiate({ id: courseId }, { subscribe: false, forceRefetch: true }),
    ).unwrap();
    // The section may have been deleted while the video was on its way.
    const section = sections.find(({ id }) => id === sectionId);
    const next = lessons.find(
      (lesson) => (!section || lesson.section?.id === section.id) && later.some((file) => isMadeFrom(lesson, file)),
    );
    const createLessonRequest = {
      courseId,
      sectionId: section?.id,
      order: next?.order,
      titleAr: titleFromFileName(upload.originalName),
      videoUrl: upload.url,
    };
    if (!lessons.some(({ video }) => video?.id === upload.id))
      await dispatch(createLesson.initiate({ createLessonRequest }, { track: false })).unwrap();
    return { data: upload };
  } catch (error) {
    return { error: error as ApiFailure };
  }
}

/** Turns a folder's worth of videos or sounds into lessons. Dropping the same folder again adds only what is missing. */
export function VideoDrop({ courseId, curriculum }: { courseId: number; curriculum: CurriculumResponse }): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const dispatch = useDispatch<StoreDispatch>();
  const url = useUrlState();
  const { sections, lessons } = curriculum;
  const sectionId = (sections.find(({ id }) => id === url.integer('section')) ?? sections.at(-1))?.id;

  function add(files: File[]): void {
    const fresh = files.filter((file) => !lessons.some((lesson) => isMadeFrom(lesson, file)));
    const count = files.length - fresh.length;
    if (count > 0)
      toasts.success(t(text.alreadyLessons), t(text.alreadyLessonsDetail, { lessons: t(counts.lessons, { count }) }));
    queueUploads(
      fresh,
      {
        kind: 'video',
        courseId,
        dispatch,
        t,
        onUploaded: (upload, options, later) =>
          untilAnswered(() => makeLesson(dispatch, { courseId, sectionId, later }, upload), options),
      },
      files,
    );
  }

  return (
    <DropZone
      kind="video"
      icon={Film}
      title={t(text.dropTitle)}
      hint={`${t(text.dropHint)} ${useVideoFormats()}`}
      buttonLabel={t(uploadText.chooseVideos)}
      soundLabel={t(uploadText.chooseSounds)}
      onFiles={add}
    >
      {sections.length > 1 && (
        <Box
          component="label"
          sx={{ display: 'grid', gap: 0.5, width: '100%', mb: 1, typography: 'body2', textAlign: 'start' }}
        >
          {t(text.intoSection)}
          <FilterSelect
            label={t(text.intoSection)}
            value={String(sectionId)}
            options={sections.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }))}
            onChange={(value) => url.update({ section: value }, { replace: true })}
          />
        </Box>
      )}
    </DropZone>
  );
}
