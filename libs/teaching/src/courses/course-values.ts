import type { CreateCourseRequest, ManagedCourseResponse } from '@mirqat/api-client';
import { descriptionsAsMarkdown, type CourseLevel } from '@mirqat/domain';
import { durationText } from '@mirqat/ui-rtl';
import { uploadPath } from '../uploads/upload-path';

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
  | 'accessTerm'
  | 'thumbnailUrl';

/** As typed. The API reads prices and durations, and takes an empty field to mean "none". */
export type CourseValues = Record<TypedField, string> & {
  level: CourseLevel;
  trialEnabled: boolean;
  isPublished: boolean;
};

export function courseValues(course: ManagedCourseResponse | undefined): CourseValues {
  return {
    titleAr: course?.titleAr ?? '',
    // An English title that only falls back to the Arabic one is no title of its own.
    title: course && course.title !== course.titleAr ? course.title : '',
    ...descriptionsAsMarkdown(course),
    objectives: course?.objectives ?? '',
    requirements: course?.requirements ?? '',
    targetAudience: course?.targetAudience ?? '',
    categoryId: String(course?.categoryId ?? ''),
    level: course?.level ?? 'beginner',
    duration: course ? durationText(course) : '',
    price: String(course?.price ?? ''),
    originalPrice: String(course?.originalPrice ?? ''),
    accessTerm: course?.accessTerm ?? '',
    thumbnailUrl: course?.thumbnailUrl ?? '',
    trialEnabled: course?.trialEnabled ?? true,
    isPublished: course?.status === 'published' || course?.status === 'in_review',
  };
}

export function courseRequest(values: CourseValues): CreateCourseRequest {
  return {
    ...values,
    // Only the creation page holds a bare number, and it asks for weeks.
    duration:
      values.duration.trim() === '' || /\p{L}/u.test(values.duration) ? values.duration : `${values.duration} weeks`,
    categoryId: Number(values.categoryId) || null,
    thumbnailUrl: uploadPath(values.thumbnailUrl),
  };
}
