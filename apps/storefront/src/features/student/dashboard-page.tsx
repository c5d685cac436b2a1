import { NationalIdNotice } from '@mirqat/account';
import { useListMyEnrollmentsQuery } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { isolate } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  PageHeading,
  Panel,
  QueryView,
  Rows,
  useLocale,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Library, NotebookPen, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { DueReviews } from './due-reviews';
import { Figures } from './figures';
import { LatestCourses } from './owned-courses';
import { RunningTrials } from './running-trials';
import { text } from './text';
import { UpcomingClasses } from './upcoming-classes';

const RECENT = { limit: 4 };

const QUICK_ACTIONS = [
  { to: '/courses', label: text.browse, icon: Library },
  { to: '/services', label: text.orderService, icon: NotebookPen },
  { to: '/profile', label: text.profile, icon: UserRound },
];

function RecentActivity(): ReactNode {
  const { t, pick, format } = useLocale();
  const enrollments = useListMyEnrollmentsQuery(RECENT);
  return (
    <Panel title={t(text.activity)} isFlush>
      <QueryView query={enrollments} empty={<EmptyState title={t(text.noActivity)} />}>
        {({ items }) => (
          <Rows>
            {items.map(({ id, course, enrolledAt }) => (
              <li key={id}>
                <Typography variant="body2">
                  {t(text.enrolledIn, { course: isolate(pick(course.titleAr, course.title)) })}
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  {format.date(enrolledAt)}
                </Typography>
              </li>
            ))}
          </Rows>
        )}
      </QueryView>
    </Panel>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  return (
    <>
      <PageHeading
        title={t(text.greeting, { name: isolate(user?.firstName ?? '') })}
        subtitle={t(text.dashboardIntro)}
      />
      <Stack spacing={3}>
        <NationalIdNotice />
        <Figures names={['totalCourses', 'completedCourses', 'inProgressCourses', 'totalHours']} />
        <WithSidebar sidebar={<RecentActivity />}>
          <UpcomingClasses />
          <DueReviews />
          <RunningTrials />
          <LatestCourses title={t(text.myCourses)} />
          <Panel title={t(text.quickActions)}>
            <AutoGrid minWidth={200}>
              {QUICK_ACTIONS.map(({ to, label, icon: Icon }) => (
                <LinkButton key={to} to={to} variant="outlined" startIcon={<Icon size={18} />}>
                  {t(label)}
                </LinkButton>
              ))}
            </AutoGrid>
          </Panel>
        </WithSidebar>
      </Stack>
    </>
  );
}
