import { NationalIdNotice } from '@mirqat/account';
import {
  useGetCourseAccessQuery,
  useGetCourseQuery,
  useGetTrialStatusQuery,
  useListCourseMessagesQuery,
  type CourseResponse,
} from '@mirqat/api-client';
import { CourseNotFound } from '@mirqat/courses';
import { CompactHeading, EmptyState, LinkButton, QueryView, UrlTabs, useIdParam, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { tabText } from './classroom-text';
import { CourseLessons } from './course-lessons';
import { CourseLive } from './course-live';
import { CourseMessages } from './course-messages';
import { CourseQuizzes } from './course-quizzes';
import { PracticeLink } from './practice-link';
import { text } from './text';

function ContentTabs({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const { id } = course;
  const unread = useListCourseMessagesQuery({ id, unread: true, limit: 1 }).currentData?.total;
  const tabs = [
    { value: 'lessons', label: t(text.lessons), content: <CourseLessons courseId={id} /> },
    { value: 'quizzes', label: t(tabText.quizzes), content: <CourseQuizzes courseId={id} /> },
    {
      value: 'messages',
      label: unread ? t(tabText.messagesUnread, { unread }) : t(tabText.messages),
      content: <CourseMessages course={course} />,
    },
    { value: 'live', label: t(tabText.live), content: <CourseLive courseId={id} /> },
  ];
  return <UrlTabs label={t(tabText.label)} tabs={tabs} />;
}

function NotEnrolled({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const isOnTrial = useGetTrialStatusQuery({ id }).currentData?.isActive;
  const actions = (
    <>
      <LinkButton to={`/course/${id}`} variant="contained">
        {t(text.coursePage)}
      </LinkButton>
      {isOnTrial && (
        <LinkButton to={`/course/${id}/trial`} variant="outlined">
          {t(text.continueTrial)}
        </LinkButton>
      )}
    </>
  );
  return <EmptyState isPage title={t(text.notEnrolled)} action={actions} />;
}

function Content({ course }: { course: CourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { id } = course;
  return (
    <QueryView query={useGetCourseAccessQuery({ id })} isPage>
      {({ hasAccess }) =>
        hasAccess ? (
          <>
            <Stack
              direction={{ sm: 'row' }}
              sx={{ alignItems: { xs: 'start', sm: 'center' }, justifyContent: 'space-between' }}
            >
              <CompactHeading
                back={{ to: '/student/courses', label: t(text.myCourses) }}
                title={pick(course.titleAr, course.title)}
              />
              <PracticeLink courseId={id} />
            </Stack>
            <NationalIdNotice />
            <ContentTabs course={course} />
          </>
        ) : (
          <NotEnrolled id={id} />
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
