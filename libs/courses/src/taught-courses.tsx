import { useListTaughtCoursesQuery, type ListTaughtCoursesApiArg } from '@mirqat/api-client';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import {
  EmptyState,
  ErrorState,
  FilterSelect,
  LinkButton,
  SelectInput,
  useLocale,
  useUrlState,
  type FieldProps,
  type Option,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';

const text = definePhrases('taughtCourses', {
  course: { ar: 'الدورة', en: 'Course' },
  all: { ar: 'جميع الدورات', en: 'All courses' },
  none: { ar: 'أنشئ دورة أولاً', en: 'Create a course first' },
  noneHint: {
    ar: 'الدروس والاختبارات والجلسات والإعلانات كلها تتبع دورة.',
    en: 'Lessons, quizzes, classes and announcements all belong to a course.',
  },
  create: { ar: 'دورة جديدة', en: 'New course' },
});

export const ALL_TAUGHT: ListTaughtCoursesApiArg = { sort: 'popular', limit: MAX_PAGE_SIZE };

/** The signed-in teacher's courses, for a select. Undefined until they are known. */
export function useTaughtCourseOptions(): Option[] | undefined {
  const { pick } = useLocale();
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT).data?.items;
  return courses?.map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }));
}

/** A form's choice of course. A teacher who has none is shown the way to make one. */
export function TaughtCourseInput<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { t } = useLocale();
  const query = useListTaughtCoursesQuery(ALL_TAUGHT);
  const options = useTaughtCourseOptions();
  const create = (
    <LinkButton to="/teacher/courses/create" variant="outlined">
      {t(text.create)}
    </LinkButton>
  );
  return (
    <>
      {query.isError && !options && <ErrorState error={query.error} onRetry={query.refetch} />}
      {options?.length === 0 && <EmptyState title={t(text.none)} description={t(text.noneHint)} action={create} />}
      <SelectInput {...props} options={options ?? []} />
    </>
  );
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
