import type { CreateCourseRequest, ManagedCourseResponse } from '@mirqat/api-client';
import type { CourseLevel } from '@mirqat/domain';
import type { Translate } from '@mirqat/ui-rtl';
import { uploadPath } from '../uploads/upload-path';
import { text } from './text';

type TypedField =
  | 'titleAr'
  | 'title'
  | 'descriptionAr'
  | 'description'
  | 'objectives'
  | 'requirements'
  | 'targetAudience'
  | 'categoryId'
  | 'duration'
  | 'price'
  | 'originalPrice'
  | 'thumbnailUrl'
  | 'expectedRevision';

/** As typed. The API reads prices and durations, and takes an empty field to mean "none". */
export type CourseValues = Record<TypedField, string> & {
  level: CourseLevel;
  trialEnabled: boolean;
  isPublished: boolean;
  wasPublished: boolean;
};

function statedDuration({ durationMinutes, durationWeeks }: ManagedCourseResponse, t: Translate): string {
  if (durationMinutes === null) return durationWeeks === null ? '' : t(text.inWeeks, { number: String(durationWeeks) });
  return durationMinutes > 0 && durationMinutes % 60 === 0
    ? t(text.inHours, { number: String(durationMinutes / 60) })
    : t(text.inMinutes, { number: String(durationMinutes) });
}

export function courseValues(course: ManagedCourseResponse | undefined, t: Translate): CourseValues {
  const isPublished = course?.status === 'published' || course?.status === 'in_review';
  return {
    titleAr: course?.titleAr ?? '',
    // An English title that only falls back to the Arabic one is no title of its own.
    title: course && course.title !== course.titleAr ? course.title : '',
    descriptionAr: course?.descriptionAr ?? '',
    description: course?.description ?? '',
    objectives: course?.objectives ?? '',
    requirements: course?.requirements ?? '',
    targetAudience: course?.targetAudience ?? '',
    categoryId: String(course?.categoryId ?? ''),
    level: course?.level ?? 'beginner',
    duration: course ? statedDuration(course, t) : '',
    price: String(course?.price ?? ''),
    originalPrice: String(course?.originalPrice ?? ''),
    thumbnailUrl: course?.thumbnailUrl ?? '',
    trialEnabled: course?.trialEnabled ?? true,
    isPublished,
    wasPublished: isPublished,
    expectedRevision: course?.revision ?? '',
  };
}

export function courseRequest({ isPublished, wasPublished, ...values }: CourseValues): CreateCourseRequest {
  return {
    ...values,
    categoryId: Number(values.categoryId) || null,
    thumbnailUrl: uploadPath(values.thumbnailUrl),
    // A switch that was left alone must not undo what a reviewer has decided since.
    isPublished: isPublished === wasPublished ? undefined : isPublished,
  };
}
