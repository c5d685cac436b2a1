import { useGetTaughtCourseQuery, type TaughtCourseResponse } from '@mirqat/api-client';
import { CourseNotFound } from '@mirqat/courses';
import { QueryView, useIdParam } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

export const coursePath = (id: number): string => `/teacher/courses/${id}`;

/** Loads the teacher's own course that the address names. */
export function WithCourse({ children }: { children: (course: TaughtCourseResponse) => ReactNode }): ReactNode {
  const course = useGetTaughtCourseQuery({ id: useIdParam() });
  return (
    <QueryView query={course} isPage refusals={{ 404: <CourseNotFound listPath="/teacher/courses" /> }}>
      {children}
    </QueryView>
  );
}
