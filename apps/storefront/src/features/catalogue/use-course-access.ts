import { useGetCourseAccessQuery, type CourseAccessResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';

const NO_ACCESS: CourseAccessResponse = { hasAccess: false, endsAt: null };

/** A visitor has none, and neither has anyone until the answer comes. */
export function useCourseAccess(courseId: number): CourseAccessResponse {
  const { user } = useCurrentUser();
  return useGetCourseAccessQuery({ id: courseId }, { skip: !user }).currentData ?? NO_ACCESS;
}
