import { useListTaughtCoursesQuery, type ListTaughtCoursesApiArg } from '@mirqat/api-client';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import { FilterSelect, useLocale, useUrlState, type Option } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('taughtCourses', {
  course: { ar: 'الدورة', en: 'Course' },
  all: { ar: 'جميع الدورات', en: 'All courses' },
});

export const ALL_TAUGHT: ListTaughtCoursesApiArg = { sort: 'popular', limit: MAX_PAGE_SIZE };

/** The signed-in teacher's courses, for a select. Undefined until they are known. */
export function useTaughtCourseOptions(): Option[] | undefined {
  const { pick } = useLocale();
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT).data?.items;
  return courses?.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }));
}

/** Sets the address's `course`. With `chosenId`, one course is always chosen and there is no "all". */
export function TaughtCourseFilter({ chosenId }: { chosenId?: number }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const options = useTaughtCourseOptions() ?? [];
  return (
    <FilterSelect
      label={t(text.course)}
      value={String(chosenId ?? url.integer('course') ?? '')}
      options={chosenId ? options : [{ value: '', label: t(text.all) }, ...options]}
      onChange={(course) => url.update({ course })}
    />
  );
}
