import {
  useGetAnalyticsQuery,
  useGetEarningsQuery,
  useListWorkToMarkQuery,
  useSetTeacherGoalsMutation,
  type AnalyticsResponse,
} from '@mirqat/api-client';
import { teacherGoalFields } from '@mirqat/domain';
import {
  EmptyState,
  FactList,
  LinkButton,
  Meter,
  MonthlyGoals,
  NO_VALUE,
  PageHeading,
  Panel,
  QueryView,
  StatCard,
  StatGrid,
  useLocale,
  WithSidebar,
  words,
} from '@mirqat/ui-rtl';
import { MonthlyBars } from '@mirqat/ui-rtl/charts';
import { Stack } from '@mui/material';
import { Library, Star, Users, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReachPanel } from './reach-panel';
import { text } from './text';

function Funnel({ trials }: Pick<AnalyticsResponse, 'trials'>): ReactNode {
  const { t, format } = useLocale();
  if (trials.started === 0) return <EmptyState title={t(text.noTrials)} />;
  return (
    <Stack spacing={2}>
      {(['started', 'returned', 'bought'] as const).map((step) => {
        const percent = Math.round((100 * trials[step]) / trials.started);
        return (
          <Meter
            key={step}
            isLabelled
            label={t(text[step])}
            percent={percent}
            figure={`${format.number(trials[step])} (${format.percent(percent)})`}
          />
        );
      })}
    </Stack>
  );
}

function Upcoming(): ReactNode {
  const { t, format } = useLocale();
  const queue = useListWorkToMarkQuery({ limit: 1 });
  const open = (
    <LinkButton to="/teacher/marking" size="small">
      {t(words.viewAll)}
    </LinkButton>
  );
  return (
    <Panel title={t(text.upcoming)} action={open}>
      <QueryView query={queue}>
        {({ total }) => <FactList facts={[{ label: t(text.unmarked), value: format.number(total) }]} />}
      </QueryView>
    </Panel>
  );
}

function Sidebar({ analytics }: { analytics: AnalyticsResponse }): ReactNode {
  const { t, format } = useLocale();
  const [setGoals] = useSetTeacherGoalsMutation();
  const { week, goals } = analytics;
  return (
    <>
      <Panel title={t(text.performance)}>
        <Stack spacing={2}>
          {(['completionRate', 'engagementRate', 'satisfactionRate'] as const).map((name) => (
            <Meter
              key={name}
              isLabelled
              label={t(text[name])}
              percent={Math.round(100 * (analytics[name] ?? 0))}
              figure={analytics[name] === null ? NO_VALUE : undefined}
            />
          ))}
        </Stack>
      </Panel>
      <Panel title={t(text.week)}>
        <FactList
          facts={[
            { label: t(text.enrollments), value: format.number(week.enrollments) },
            { label: t(text.lessonCompletions), value: format.number(week.lessonCompletions) },
            { label: t(text.newReviews), value: format.number(week.reviews) },
          ]}
        />
      </Panel>
      <Upcoming />
      <MonthlyGoals
        goals={{
          students: {
            label: t(text.newStudents),
            field: teacherGoalFields.students,
            done: analytics.newStudentsThisMonth,
          },
          courses: {
            label: t(text.newCourses),
            field: teacherGoalFields.courses,
            done: analytics.newCoursesThisMonth,
          },
          earnings: {
            label: t(text.earnings, { currency: format.currencySign }),
            field: teacherGoalFields.earnings,
            done: Math.floor(analytics.monthlyEarnings),
          },
        }}
        saved={goals}
        targetsOf={({ students, courses, earnings }) => ({ students, courses, earnings })}
        onSave={(setTeacherGoalsRequest) => setGoals({ setTeacherGoalsRequest }).unwrap()}
      />
    </>
  );
}

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const [query, earnings] = [useGetAnalyticsQuery(), useGetEarningsQuery()];
  return (
    <>
      <PageHeading title={t(text.analytics)} subtitle={t(text.analyticsIntro)} />
      <QueryView query={query}>
        {(analytics) => (
          <Stack spacing={3}>
            <StatGrid>
              <StatCard icon={Library} label={t(text.courses)} value={format.number(analytics.coursesCount)} />
              <StatCard icon={Users} label={t(text.students)} value={format.number(analytics.studentsCount)} />
              <StatCard icon={Wallet} label={t(text.monthEarnings)} value={format.money(analytics.monthlyEarnings)} />
              <StatCard
                icon={Star}
                label={t(text.averageRating)}
                value={analytics.averageRating === null ? null : format.rating(analytics.averageRating)}
              />
            </StatGrid>
            <WithSidebar sidebar={<Sidebar analytics={analytics} />}>
              <Panel title={t(text.sales)}>
                <QueryView query={earnings}>
                  {({ months }) => <MonthlyBars label={t(text.sales)} months={months} />}
                </QueryView>
              </Panel>
              <Panel title={t(text.funnel)}>
                <Funnel trials={analytics.trials} />
              </Panel>
              <ReachPanel />
            </WithSidebar>
          </Stack>
        )}
      </QueryView>
    </>
  );
}
