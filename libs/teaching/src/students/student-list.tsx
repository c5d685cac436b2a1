import { useListStudentsQuery, type CourseResponse } from '@mirqat/api-client';
import { TaughtCourseFilter } from '@mirqat/courses';
import { STUDY_STAGES } from '@mirqat/domain';
import { ExportButtons } from '@mirqat/downloads';
import {
  EmptyState,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  Meter,
  PageHeading,
  Person,
  SearchBox,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { TabHeading } from '../editor/tab-heading';
import { text } from './text';

/** One course's students in its editor, or everyone's with a course filter. */
export function StudentList({ course }: { course?: CourseResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const filters = {
    q: url.text('q'),
    stage: url.choice('stage', STUDY_STAGES),
    courseId: course?.id ?? url.integer('course'),
  };
  const students = useListStudentsQuery({ ...filters, page: url.page, limit: LIST_PAGE_SIZE });
  const count = students.data && t(text.enrollmentCount, { number: students.data.total });
  const exports = <ExportButtons path="/api/teacher/students/export" filters={filters} />;
  const courseColumn = {
    header: t(text.course),
    cell: (row: { course: Pick<CourseResponse, 'titleAr' | 'title'> }): ReactNode => (
      <UserText>{pick(row.course.titleAr, row.course.title)}</UserText>
    ),
  };
  return (
    <>
      {course ? (
        <TabHeading title={count ?? t(text.students)} actions={exports} />
      ) : (
        <PageHeading title={t(text.students)} subtitle={count} actions={exports} />
      )}
      <ListFilters>
        <SearchBox label={t(text.searchStudents)} />
        {!course && <TaughtCourseFilter />}
        <FilterChips
          label={t(text.stage)}
          name="stage"
          options={STUDY_STAGES.map((value) => ({ value, label: t(text[value]) }))}
        />
      </ListFilters>
      <ListPanel
        label={t(text.students)}
        query={students}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t((filters.q ?? filters.stage) ? text.noMatch : text.noStudents)} />}
        columns={[
          { header: t(text.student), cell: ({ user }) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          ...(course ? [] : [courseColumn]),
          { header: t(text.enrolledAt), cell: ({ enrolledAt }) => format.date(enrolledAt) },
          {
            header: t(text.progress),
            cell: ({ progress }) => (
              <Box sx={{ width: 160 }}>
                <Meter label={t(text.progress)} percent={progress} />
              </Box>
            ),
          },
        ]}
      />
    </>
  );
}
