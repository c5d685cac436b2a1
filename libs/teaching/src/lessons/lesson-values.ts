import type { ManagedLessonResponse, UpdateLessonRequest, UploadResponse } from '@mirqat/api-client';
import { typedNumber, type CaptionLanguage } from '@mirqat/domain';
import { uploadPath } from '../uploads/upload-path';

type TypedField =
  | 'courseId'
  | 'sectionId'
  | 'titleAr'
  | 'title'
  | 'description'
  | 'content'
  | 'duration'
  | 'order'
  | 'videoUrl'
  | 'materials';

export interface AttachedFile {
  name: string;
  url: string;
}

/** As typed. `videoUrl` and `materials` hold only links; uploads are beside them. */
export type LessonValues = Record<TypedField, string> & {
  video: UploadResponse | null;
  pdf: ManagedLessonResponse['pdf'];
  files: AttachedFile[];
  captions: (AttachedFile & { language: CaptionLanguage })[];
  isPreview: boolean;
  isPublished: boolean;
  /** The place that the form proposed. One that was left alone is not sent, so it cannot undo a newer move. */
  proposed: { order: string; sectionId: string };
};

export function lessonValues(lesson: ManagedLessonResponse | undefined, courseId?: number): LessonValues {
  const materials = lesson?.materialList ?? [];
  const proposed = { order: String(lesson?.order ?? 1), sectionId: String(lesson?.section?.id ?? '') };
  return {
    ...proposed,
    proposed,
    courseId: String(lesson?.courseId ?? courseId ?? ''),
    titleAr: lesson?.titleAr ?? '',
    // An English title that only falls back to the Arabic one is no title of its own.
    title: lesson && lesson.title !== lesson.titleAr ? lesson.title : '',
    description: lesson?.description ?? '',
    content: lesson?.content ?? '',
    duration: lesson?.duration && !lesson.video ? String(lesson.duration) : '',
    video: lesson?.video ?? null,
    videoUrl: lesson?.video ? '' : (lesson?.videoUrl ?? ''),
    pdf: lesson?.pdf ?? null,
    files: materials.flatMap(({ type, name, url }) => (type === 'file' && url ? [{ name, url }] : [])),
    materials: materials.flatMap(({ type, name }) => (type === 'file' ? [] : [name])).join('\n'),
    captions: (lesson?.captions ?? []).map(({ language, name, url }) => ({ language, name, url })),
    isPreview: lesson?.isPreview ?? false,
    isPublished: lesson?.isPublished ?? true,
  };
}

export function lessonRequest(values: LessonValues): UpdateLessonRequest & { courseId: number } {
  const { courseId, sectionId, order, proposed, video, videoUrl, pdf, files, materials, duration, ...sameName } =
    values;
  return {
    ...sameName,
    courseId: Number(courseId),
    sectionId: sectionId === proposed.sectionId ? undefined : Number(sectionId) || null,
    order: order === proposed.order ? undefined : typedNumber(order) || 1,
    duration: video ? undefined : duration,
    videoUrl: video?.url ?? uploadPath(videoUrl),
    pdfUrl: pdf?.url ?? null,
    materials: [...files.map(({ url }) => url), uploadPath(materials)].join('\n'),
  };
}
