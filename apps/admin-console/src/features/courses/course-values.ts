import type { ManagedCourseResponse } from '@mirqat/api-client';
import { descriptionsAsMarkdown, type CourseLevel } from '@mirqat/domain';
import { durationText } from '@mirqat/ui-rtl';

type TypedField =
  | 'titleAr'
  | 'title'
  | 'descriptionAr'
  | 'description'
  | 'price'
  | 'originalPrice'
  | 'accessTerm'
  | 'categoryId'
  | 'duration'
  | 'thumbnailUrl'
  | 'teacherId';

/** As typed. The API reads prices and durations, and takes an empty field to mean "none". */
export type CourseValues = Record<TypedField, string> & { level: CourseLevel; isPublished: boolean };

const DEFAULT_DURATION = '4 hours';

export function courseValues(
  course: ManagedCourseResponse | undefined,
  firstCategoryId: number | undefined,
): CourseValues {
  return {
    titleAr: course?.titleAr ?? '',
    // An English title that only falls back to the Arabic one is no title of its own.
    title: course && course.title !== course.titleAr ? course.title : '',
    ...descriptionsAsMarkdown(course),
    price: String(course?.price ?? 0),
    originalPrice: String(course?.originalPrice ?? ''),
    accessTerm: course?.accessTerm ?? '',
    categoryId: String((course ? course.categoryId : firstCategoryId) ?? ''),
    level: course?.level ?? 'beginner',
    duration: course ? durationText(course) : DEFAULT_DURATION,
    thumbnailUrl: course?.thumbnailUrl ?? '',
    teacherId: '',
    isPublished: true,
  };
}
