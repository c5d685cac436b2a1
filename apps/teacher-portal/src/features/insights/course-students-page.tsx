import { useGetTaughtCourseQuery } from '@mirqat/api-client';
import { CourseNotFound } from '@mirqat/courses';
import { QueryView, useIdParam } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { StudentList } from './student-list';

export function Component(): ReactNode {
  const course = useGetTaughtCourseQuery({ id: useIdParam() });
  return (
    <QueryView query={course} isPage refusals={{ 404: <CourseNotFound listPath="/teacher/courses" /> }}>
      {(data) => <StudentList course={data} />}
    </QueryView>
  );
}
