import {
  useListStudentsQuery,
  type CourseResponse,
  type TaughtCourseResponse,
  type StudentEnrollmentResponse,
} from '@mirqat/api-client';
import { TaughtCourseFilter } from '@mirqat/courses';
import { intakeFields, STUDY_STAGES } from '@mirqat/domain';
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
  type Column,
} from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { TabHeading } from '../editor/tab-heading';
import { IntakeFilter } from '../intakes/intake-select';
import { MoveDialog } from '../intakes/move-dialog';
import { text as intakeText } from '../intakes/text';
import { text } from './text';

interface Props {
  course?: TaughtCourseResponse;
  /** Fixes the list to one of the course's intakes. */
  intakeId?: number;
}

/** One course's students in its editor, or everyone's with a course filter. */
export function StudentList({ course, intakeId }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const filters = {
    q: url.text('q'),
    stage: url.choice('stage', STUDY_STAGES),
    courseId: course?.id ?? url.integer('course'),
    intakeId: intakeId ?? (course && url.integer('intake')),
  };
  const [moved, setMoved] = useState<StudentEnrollmentResponse | null>(null);
  const students = useListStudentsQuery({ ...filters, page: url.page, limit: LIST_PAGE_SIZE });
  const count = students.data && t(text.enrollmentCount, { number: students.data.total });
  const exports = <ExportButtons path="/api/teacher/students/export" filters={filters} />;
  const courseColumn = {
    header: t(text.course),
    cell: (row: { course: Pick<CourseResponse, 'titleAr' | 'title'> }): ReactNode => (
      <UserText>{pick(row.course.titleAr, row.course.title)}</UserText>
    ),
  };
  const intakeColumn: Column<StudentEnrollmentResponse> = {
    header: t(intakeFields.id.label),
    cell: ({ intake }) => (intake ? <UserText>{intake.name}</UserText> : t(intakeText.ownPace)),
  };
  const moveColumn: Column<StudentEnrollmentResponse> = {
    header: t(intakeText.actions),
    isActions: true,
    cell: (row) => (
      <Button size="small" onClick={() => setMoved(row)}>
        {t(intakeText.move)}
      </Button>
    ),
  };
  const mixesIntakes = course?.hasIntakes === true && intakeId === undefined;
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
        {mixesIntakes && <IntakeFilter courseId={course.id} />}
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
          ...(mixesIntakes ? [intakeColumn] : []),
          { header: t(text.enrolledAt), cell: ({ enrolledAt }) => format.date(enrolledAt) },
          {
            header: t(text.progress),
            cell: ({ progress }) => (
              <Box sx={{ width: 160 }}>
                <Meter label={t(text.progress)} percent={progress} />
              </Box>
            ),
          },
          ...(course?.hasIntakes && course.myRole !== 'assistant' ? [moveColumn] : []),
        ]}
      />
      {moved && <MoveDialog enrollment={moved} onClose={() => setMoved(null)} />}
    </>
  );
}
