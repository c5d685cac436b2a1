import type { ManagedCourseResponse } from '@mirqat/api-client';
import type { CourseLevel } from '@mirqat/domain';
import type { Translate } from '@mirqat/ui-rtl';
import { text } from './management-text';

type TypedField =
  | 'titleAr'
  | 'title'
  | 'descriptionAr'
  | 'description'
  | 'price'
  | 'originalPrice'
  | 'categoryId'
  | 'duration'
  | 'thumbnailUrl'
  | 'teacherId'
  | 'expectedRevision';

/** As typed. The API reads prices and durations, and takes an empty field to mean "none". */
export type CourseValues = Record<TypedField, string> & { level: CourseLevel; isPublished: boolean };

const DEFAULT_DURATION = '240';

function typedDuration({ duration, durationUnit }: ManagedCourseResponse, t: Translate): string {
  return t(durationUnit === 'weeks' ? text.inWeeks : text.inMinutes, { number: String(duration) });
}

export function courseValues(
  course: ManagedCourseResponse | undefined,
  firstCategoryId: number | undefined,
  t: Translate,
): CourseValues {
  return {
    titleAr: course?.titleAr ?? '',
    title: course?.title ?? '',
    descriptionAr: course?.descriptionAr ?? '',
    description: course?.description ?? '',
    price: String(course?.price ?? 0),
    originalPrice: String(course?.originalPrice ?? ''),
    categoryId: String((course ? course.categoryId : firstCategoryId) ?? ''),
    level: course?.level ?? 'beginner',
    duration: course ? typedDuration(course, t) : DEFAULT_DURATION,
    thumbnailUrl: course?.thumbnailUrl ?? '',
    teacherId: '',
    isPublished: true,
    expectedRevision: course?.revision ?? '',
  };
}
