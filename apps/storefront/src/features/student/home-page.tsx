import { useListFeaturedCoursesQuery, useListMyEnrollmentsQuery, type CurrentUserResponse } from '@mirqat/api-client';
import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { CourseGrid, CourseGridSkeleton, useShelf } from '@mirqat/courses';
import { isolate } from '@mirqat/domain';
import { LinkButton, PageHeading, QueryView, Section, useLocale, WithSidebar } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DueReviews } from './due-reviews';
import { Figures } from './figures';
import { GoalsPanel } from './goals-panel';
import { LATEST_COURSES, LatestCourses } from './owned-courses';
import { RequestList } from './request-list';
import { SubscriptionPanel } from './subscription-panel';
import { text } from './text';
import { UpcomingClasses } from './upcoming-classes';

const SUGGESTED = 4;

function RoleButtons({ user }: { user: CurrentUserResponse }): ReactNode {
  const { t } = useLocale();
  const { teacherUrl } = useSite();
  const first = useListMyEnrollmentsQuery(LATEST_COURSES).data?.items[0];
  if (user.role !== 'student')
    return (
      <Button
        variant="contained"
        color="secondary"
        href={user.consoleUrl ? `${user.consoleUrl}/admin` : `${teacherUrl}/teacher/dashboard`}
      >
        {t(user.consoleUrl ? text.console : text.portal)}
      </Button>
    );
  return (
    <>
      {first && (
        <LinkButton to={`/course/${first.courseId}/content`} variant="contained" color="secondary">
          {t(text.keepLearning)}
        </LinkButton>
      )}
      <LinkButton to="/courses" variant="outlined">
        {t(text.browse)}
      </LinkButton>
    </>
  );
}

function Suggestions(): ReactNode {
  const { t } = useLocale();
  const featured = useListFeaturedCoursesQuery();
  const { enrolledIds } = useShelf();
  const suggested = featured.data?.filter(({ id }) => !enrolledIds.includes(id)).slice(0, SUGGESTED);
  if (suggested?.length === 0) return null;
  return (
    <Section title={t(text.suggested)} allPath="/courses">
      <QueryView query={featured} skeleton={<CourseGridSkeleton />}>
        {() => <CourseGrid courses={suggested ?? []} />}
      </QueryView>
    </Section>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  if (!user) return null;
  const sidebar = (
    <>
      <SubscriptionPanel />
      <GoalsPanel />
      <RequestList isBrief />
    </>
  );
  return (
    <>
      <PageHeading
        title={t(text.greeting, { name: isolate(user.firstName) })}
        subtitle={t(text.homeIntro)}
        actions={<RoleButtons user={user} />}
      />
      <Stack spacing={4}>
        <WithSidebar sidebar={sidebar}>
          <UpcomingClasses />
          <DueReviews />
          <LatestCourses title={t(text.keepLearning)} />
          <Figures names={['totalCourses', 'completedCourses', 'totalHours', 'points']} />
        </WithSidebar>
        <Suggestions />
      </Stack>
    </>
  );
}
