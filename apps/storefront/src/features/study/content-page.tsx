import { useGetCourseAccessQuery, useGetCourseQuery, type CourseResponse } from '@mirqat/api-client';
import { CourseNotFound, useIdParam } from '@mirqat/app-shell';
import { EmptyState, LinkButton, PageHeading, QueryView, UrlTabs, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { tabText } from './classroom-text';
import { CourseLessons } from './course-lessons';
import { CourseQuizzes } from './course-quizzes';
import { text } from './text';

function Content({ course }: { course: CourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { id } = course;
  const details = (
    <LinkButton to={`/course/${id}`} variant="contained">
      {t(text.coursePage)}
    </LinkButton>
  );
  const tabs = [
    { value: 'lessons', label: t(text.lessons), content: <CourseLessons courseId={id} /> },
    { value: 'quizzes', label: t(tabText.quizzes), content: <CourseQuizzes courseId={id} /> },
  ];

  return (
    <QueryView query={useGetCourseAccessQuery({ id })} isPage>
      {({ hasAccess }) =>
        hasAccess ? (
          <>
            <PageHeading
              back={{ to: '/student/courses', label: t(text.myCourses) }}
              title={pick(course.titleAr, course.title)}
            />
            <UrlTabs label={t(tabText.label)} tabs={tabs} />
          </>
        ) : (
          <EmptyState isPage title={t(text.notEnrolled)} action={details} />
        )
      }
    </QueryView>
  );
}

export function Component(): ReactNode {
  const course = useGetCourseQuery({ id: useIdParam() });
  return (
    <QueryView query={course} isPage refusals={{ 404: <CourseNotFound listPath="/courses" /> }}>
      {(data) => <Content key={data.id} course={data} />}
    </QueryView>
  );
}
