import { useListAllCoursesQuery } from '@mirqat/api-client';
import { CourseLine, priceLabel } from '@mirqat/app-shell';
import { COURSE_STATUSES, courseFields as fields, fullName } from '@mirqat/domain';
import {
  CourseStatusChip,
  courseStatusNames,
  EmptyState,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  NO_VALUE,
  optionsFrom,
  PageHeading,
  SearchBox,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const locale = useLocale();
  const { t, pick, format } = locale;
  const url = useUrlState();
  const courses = useListAllCoursesQuery({
    q: url.text('q'),
    status: url.choice('status', COURSE_STATUSES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  return (
    <>
      <PageHeading title={t(text.title)} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(courseStatusNames, t)} />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={courses}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} />}
        columns={[
          {
            header: t(text.course),
            cell: (course) => (
              <CourseLine
                course={course}
                to={`/admin/courses/${course.id}`}
                detail={course.teacher && <UserText>{fullName(course.teacher)}</UserText>}
              />
            ),
          },
          {
            header: t(fields.categoryId.label),
            cell: ({ category }) => (category ? pick(category.nameAr, category.name) : NO_VALUE),
          },
          { header: t(fields.price.label), cell: (course) => priceLabel(course, locale) },
          { header: t(text.students), cell: ({ enrollmentCount }) => format.number(enrollmentCount) },
          { header: t(text.status), cell: ({ status }) => <CourseStatusChip status={status} /> },
        ]}
      />
    </>
  );
}
