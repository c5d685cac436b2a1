import { useListTaughtCoursesQuery } from '@mirqat/api-client';
import { CourseLine, priceLabel } from '@mirqat/app-shell';
import { COURSE_STATUSES } from '@mirqat/domain';
import {
  counts,
  CourseStatusChip,
  courseStatusNames,
  EmptyState,
  FilterChips,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  PageHeading,
  SearchBox,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';
import { coursePath } from './with-course';

const STATUSES = COURSE_STATUSES.filter((status) => status !== 'archived');

export function Component(): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const url = useUrlState();
  const courses = useListTaughtCoursesQuery({
    q: url.text('q'),
    status: url.choice('status', STATUSES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const newCourse = (
    <LinkButton to="/teacher/courses/create" variant="contained" color="secondary" startIcon={<Plus size={18} />}>
      {t(text.newCourse)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.title)} actions={newCourse} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterChips
          label={t(text.status)}
          name="status"
          options={STATUSES.map((value) => ({ value, label: t(courseStatusNames[value]) }))}
        />
      </ListFilters>
      <ListPanel
        label={t(text.title)}
        query={courses}
        pageSize={LIST_PAGE_SIZE}
        empty={
          <EmptyState
            title={t(text.none)}
            action={
              <LinkButton to="/teacher/courses/create" variant="outlined">
                {t(text.create)}
              </LinkButton>
            }
          />
        }
        columns={[
          {
            header: t(text.course),
            cell: (course) => (
              <CourseLine
                course={course}
                to={coursePath(course.id)}
                detail={t(counts.lessons, { count: course.totalLessons })}
              />
            ),
          },
          { header: t(text.price), cell: (course) => priceLabel(course, locale) },
          { header: t(text.students), cell: ({ enrollmentCount }) => format.number(enrollmentCount) },
          { header: t(text.status), cell: ({ status }) => <CourseStatusChip status={status} /> },
        ]}
      />
    </>
  );
}
