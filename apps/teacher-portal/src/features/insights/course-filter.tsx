import { useListTaughtCoursesQuery, type ListTaughtCoursesApiArg } from '@mirqat/api-client';
import { MAX_PAGE_SIZE } from '@mirqat/domain';
import { FilterSelect, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export const ALL_TAUGHT: ListTaughtCoursesApiArg = { sort: 'popular', limit: MAX_PAGE_SIZE };

/** Sets the address's `courseId`. With `chosenId`, one course is always chosen and there is no "all". */
export function CourseFilter({ chosenId }: { chosenId?: number }): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT).data?.items ?? [];
  const options = courses.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }));
  return (
    <FilterSelect
      label={t(text.course)}
      value={String(chosenId ?? url.integer('courseId') ?? '')}
      options={chosenId ? options : [{ value: '', label: t(text.allCourses) }, ...options]}
      onChange={(courseId) => url.update({ courseId })}
    />
  );
}
