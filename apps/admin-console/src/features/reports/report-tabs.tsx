import {
  useGetCoursesReportQuery,
  useGetPerformanceReportQuery,
  useGetRevenueReportQuery,
  useGetUsersReportQuery,
  type CourseFiguresResponse,
  type RevenueReportResponse,
} from '@mirqat/api-client';
import { figureNames, type ReportPeriod } from '@mirqat/domain';
import {
  DataTable,
  EmptyState,
  FactList,
  Meter,
  NO_VALUE,
  Panel,
  QueryView,
  reviewCount,
  StatGrid,
  TextLink,
  useLocale,
  UserText,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import {
  Activity,
  Award,
  Calculator,
  CalendarDays,
  GraduationCap,
  Library,
  ReceiptText,
  Repeat,
  Star,
  UserPlus,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureCard, RevenueCard, TrendPanel } from './report-parts';
import { text } from './text';

interface Props {
  period: ReportPeriod;
}

const SPLIT = ['sales', 'refunds', 'teacherShare', 'platformShare', 'vat'] as const;

function Performance(): ReactNode {
  const { t, format } = useLocale();
  const rate = (name: 'completionRate' | 'satisfactionRate', value: number | null): ReactNode => (
    <Meter
      label={t(figureNames[name])}
      percent={(value ?? 0) * 100}
      figure={value === null ? NO_VALUE : undefined}
      isLabelled
    />
  );
  return (
    <Panel title={t(text.performance)}>
      <QueryView query={useGetPerformanceReportQuery({})}>
        {({ completionRate, satisfactionRate, avgRating, totalReviews }) => (
          <Stack spacing={2.5}>
            {rate('completionRate', completionRate)}
            {rate('satisfactionRate', satisfactionRate)}
            <FactList
              facts={[
                {
                  label: t(figureNames.avgRating),
                  value:
                    avgRating === null
                      ? NO_VALUE
                      : `${format.rating(avgRating)} (${t(reviewCount, { count: totalReviews })})`,
                },
              ]}
            />
          </Stack>
        )}
      </QueryView>
    </Panel>
  );
}

export function OverviewTab({ period }: Props): ReactNode {
  const [revenue, users, courses] = [
    useGetRevenueReportQuery({ period }),
    useGetUsersReportQuery({ period }),
    useGetCoursesReportQuery({ period }),
  ];
  return (
    <QueryView query={revenue}>
      {(money) => (
        <QueryView query={users}>
          {({ newUsers, activeUsers }) => (
            <QueryView query={courses}>
              {(study) => (
                <Stack spacing={3}>
                  <StatGrid>
                    <RevenueCard {...money} />
                    <FigureCard icon={UserPlus} name="newUsers" value={newUsers} />
                    <FigureCard icon={Activity} name="activeUsers" value={activeUsers} />
                    <FigureCard icon={GraduationCap} name="newEnrollments" value={study.newEnrollments} />
                  </StatGrid>
                  <WithSidebar sidebar={<Performance />}>
                    <TrendPanel title={text.revenueTrend} report={money} names={['revenue']} isMoney />
                  </WithSidebar>
                </Stack>
              )}
            </QueryView>
          )}
        </QueryView>
      )}
    </QueryView>
  );
}

function Sources({ sources }: Pick<RevenueReportResponse, 'sources'>): ReactNode {
  const { t, pick, format } = useLocale();
  const most = Math.max(...sources.map(({ revenue }) => revenue));
  return (
    <Panel title={t(text.sources)}>
      {sources.length === 0 && <EmptyState title={t(text.nothing)} />}
      <Stack spacing={2}>
        {sources.map(({ name, nameAr, isServices, revenue }, index) => (
          <Meter
            key={index}
            label={pick(nameAr, name) ?? t(isServices ? text.services : text.uncategorised)}
            percent={revenue > 0 ? (100 * revenue) / most : 0}
            figure={format.money(revenue)}
            isLabelled
          />
        ))}
      </Stack>
    </Panel>
  );
}

export function RevenueTab({ period }: Props): ReactNode {
  const { t, format } = useLocale();
  const splitOf = (report: RevenueReportResponse): ReactNode => (
    <Panel title={t(text.split)}>
      <FactList facts={SPLIT.map((name) => ({ label: t(figureNames[name]), value: format.money(report[name]) }))} />
    </Panel>
  );
  return (
    <QueryView query={useGetRevenueReportQuery({ period })}>
      {(report) => (
        <Stack spacing={3}>
          <StatGrid>
            <RevenueCard {...report} />
            <FigureCard
              icon={CalendarDays}
              name="monthlyRevenue"
              value={report.monthlyRevenue}
              unit="money"
              note={t(text.monthNote)}
            />
            <FigureCard
              icon={Calculator}
              name="avgTransaction"
              value={report.avgTransaction}
              unit="money"
              note={t(text.avgNote)}
            />
            <FigureCard
              icon={ReceiptText}
              name="transactionCount"
              value={report.transactionCount}
              note={t(text.countNote)}
            />
          </StatGrid>
          <TrendPanel title={text.revenueTrend} report={report} names={['revenue']} isMoney />
          <WithSidebar sidebar={splitOf(report)}>
            <Sources sources={report.sources} />
          </WithSidebar>
        </Stack>
      )}
    </QueryView>
  );
}

export function UsersTab({ period }: Props): ReactNode {
  const { t } = useLocale();
  return (
    <QueryView query={useGetUsersReportQuery({ period })}>
      {(report) => (
        <Stack spacing={3}>
          <StatGrid>
            <FigureCard icon={Users} name="totalUsers" value={report.totalUsers} />
            <FigureCard
              icon={UserPlus}
              name="newUsers"
              value={report.newUsers}
              note={t(text.newTeachersNote, { number: report.newTeachers })}
            />
            <FigureCard icon={Activity} name="activeUsers" value={report.activeUsers} note={t(text.activeNote)} />
            <FigureCard
              icon={Repeat}
              name="retentionRate"
              value={report.retentionRate}
              unit="rate"
              note={t(text.retentionNote)}
            />
          </StatGrid>
          <TrendPanel title={text.usersTrend} report={report} names={['activeUsers', 'newUsers']} />
        </Stack>
      )}
    </QueryView>
  );
}

function TopCourses({ courses }: { courses: CourseFiguresResponse[] }): ReactNode {
  const { t, pick, format } = useLocale();
  const titleOf = ({ id, titleAr, title, teacherName }: CourseFiguresResponse): ReactNode => (
    <>
      <TextLink to={`/admin/courses/${id}`} variant="subtitle1" color="textPrimary">
        <UserText>{pick(titleAr, title)}</UserText>
      </TextLink>
      {teacherName && (
        <Typography variant="body2" color="textSecondary">
          <UserText>{teacherName}</UserText>
        </Typography>
      )}
    </>
  );
  if (courses.length === 0) return null;
  return (
    <Panel title={t(text.topCourses)} isFlush>
      <DataTable
        label={t(text.topCourses)}
        rows={courses}
        columns={[
          { header: t(text.course), cell: titleOf },
          { header: t(figureNames.newEnrollments), cell: ({ newEnrollments }) => format.number(newEnrollments) },
          { header: t(figureNames.revenue), cell: ({ revenue }) => format.money(revenue) },
          {
            header: t(figureNames.completionRate),
            cell: ({ completionRate }) => (completionRate === null ? NO_VALUE : format.percent(completionRate * 100)),
          },
          {
            header: t(figureNames.avgRating),
            cell: ({ avgRating }) => (avgRating === null ? NO_VALUE : format.rating(avgRating)),
          },
        ]}
      />
    </Panel>
  );
}

export function CoursesTab({ period }: Props): ReactNode {
  const { t } = useLocale();
  const [courses, performance] = [useGetCoursesReportQuery({ period }), useGetPerformanceReportQuery({})];
  return (
    <QueryView query={courses}>
      {(report) => (
        <Stack spacing={3}>
          <QueryView query={performance}>
            {({ completionRate, avgRating }) => (
              <StatGrid>
                <FigureCard
                  icon={Library}
                  name="totalCourses"
                  value={report.totalCourses}
                  note={t(text.newCoursesNote, { number: report.newCourses })}
                />
                <FigureCard icon={GraduationCap} name="newEnrollments" value={report.newEnrollments} />
                <FigureCard
                  icon={Award}
                  name="completionRate"
                  value={completionRate}
                  unit="rate"
                  note={t(text.allTime)}
                />
                <FigureCard icon={Star} name="avgRating" value={avgRating} unit="rating" note={t(text.allTime)} />
              </StatGrid>
            )}
          </QueryView>
          <TrendPanel title={text.coursesTrend} report={report} names={['newEnrollments', 'completions']} />
          <TopCourses courses={report.topCourses} />
        </Stack>
      )}
    </QueryView>
  );
}
