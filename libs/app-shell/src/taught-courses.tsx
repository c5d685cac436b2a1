import { useListTaughtCoursesQuery } from '@mirqat/api-client';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import { FilterSelect, useLocale, useUrlState, type Option } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('taughtCourses', {
  course: { ar: 'الدورة', en: 'Course' },
  all: { ar: 'جميع الدورات', en: 'All courses' },
});

/** The signed-in teacher's courses, for a select. Undefined until they are known. */
export function useTaughtCourseOptions(): Option[] | undefined {
  const { pick } = useLocale();
  const courses = useListTaughtCoursesQuery({ limit: MAX_PAGE_SIZE }).data?.items;
  return courses?.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }));
}

/** Sets the address's `course`. */
export function TaughtCourseFilter(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  return (
    <FilterSelect
      label={t(text.course)}
      value={String(url.integer('course') ?? '')}
      options={[{ value: '', label: t(text.all) }, ...(useTaughtCourseOptions() ?? [])]}
      onChange={(course) => url.update({ course })}
    />
  );
}
