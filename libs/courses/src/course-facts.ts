import type { CourseResponse } from '@mirqat/api-client';
import { definePhrases, isComingSoon } from '@mirqat/domain';
import { counts, levelNames, words, type Fact, type Locale, type Translate } from '@mirqat/ui-rtl';

const text = definePhrases('courseFacts', {
  level: { ar: 'المستوى', en: 'Level' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  length: { ar: 'المدة', en: 'Length' },
  students: { ar: 'المسجلون', en: 'Enrolled' },
  updated: { ar: 'آخر تحديث', en: 'Updated' },
});

const SHOWN_IN_HOURS_FROM_MINUTES = 120;

export function courseLength({ duration, durationUnit }: CourseResponse, t: Translate): string | null {
  if (duration === 0) return null;
  if (durationUnit === 'weeks') return t(counts.weeks, { count: duration });
  return duration < SHOWN_IN_HOURS_FROM_MINUTES
    ? t(counts.minutes, { count: duration })
    : t(counts.hours, { count: Math.round(duration / 30) / 2 });
}

/** What all three apps say about a course, for a `FactList`. */
export function courseFacts(course: CourseResponse, { t, format }: Locale): Fact[] {
  return [
    { label: t(text.level), value: t(levelNames[course.level]) },
    { label: t(text.lessons), value: t(counts.lessons, { count: course.totalLessons }) },
    { label: t(text.length), value: courseLength(course, t) },
    {
      label: t(text.students),
      value: course.enrollmentCount > 0 && t(counts.students, { count: course.enrollmentCount }),
    },
    { label: t(text.updated), value: format.date(course.updatedAt) },
  ];
}

export function isOnSale(course: CourseResponse): boolean {
  return course.isPublished && !isComingSoon(course);
}

export function priceLabel({ price }: CourseResponse, { t, format }: Locale): string {
  return price === 0 ? t(words.free) : format.money(price);
}
