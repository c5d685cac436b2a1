import { useGetTaughtCourseQuery, useListTaughtCoursesQuery, type ListTaughtCoursesApiArg } from '@mirqat/api-client';
import { useOnlyAssists } from '@mirqat/app-shell';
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
import { useWatch, type FieldValues } from 'react-hook-form';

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

/**
 * The courses that the signed-in person is on the staff of, for a select. Undefined until they are known. The list has a
 * limit, which an admin's soon reaches, so the chosen course is fetched by itself if it is not in it.
 */
export function useTaughtCourseOptions({ chosenId = 0, isForBuilding = false } = {}): Option[] | undefined {
  const { pick } = useLocale();
  const list = useListTaughtCoursesQuery(ALL_TAUGHT).data;
  const isCutOff =
    list !== undefined && list.total > list.items.length && !list.items.some(({ id }) => id === chosenId);
  const chosen = useGetTaughtCourseQuery({ id: chosenId }, { skip: !chosenId || !isCutOff }).currentData;
  return list?.items
    .concat(isCutOff && chosen ? [chosen] : [])
    .filter(({ myRole }) => !isForBuilding || myRole !== 'assistant')
    .map(({ id, titleAr, title }) => ({ value: String(id), label: pick(titleAr, title) }));
}

/** For a list that mixes courses: whether the person only assists in this one, and so may not change it. */
export function useAssistsIn(courseId: number): boolean {
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT).data?.items ?? [];
  return useOnlyAssists() || courses.some(({ id, myRole }) => id === courseId && myRole === 'assistant');
}

/** A form's choice of course. A teacher who has none is shown the way to make one. */
export function TaughtCourseInput<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { t } = useLocale();
  const query = useListTaughtCoursesQuery(ALL_TAUGHT);
  const chosenId = Number(useWatch({ control: props.control, name: props.name }));
  const options = useTaughtCourseOptions({ chosenId, isForBuilding: true });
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
  const options = useTaughtCourseOptions({ chosenId: chosenId ?? url.integer('course') }) ?? [];
  return (
    <FilterSelect
      label={t(text.course)}
      value={String(chosenId ?? url.integer('course') ?? '')}
      options={chosenId ? options : [{ value: '', label: t(text.all) }, ...options]}
      onChange={(course) => url.update({ course })}
    />
  );
}
