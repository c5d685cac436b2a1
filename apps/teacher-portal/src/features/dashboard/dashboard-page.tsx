import { useGetTeacherStatsQuery, useListRecentEnrollmentsQuery, useListTaughtCoursesQuery } from '@mirqat/api-client';
import { useCurrentUser, useOnlyAssists } from '@mirqat/app-shell';
import { CourseLine } from '@mirqat/courses';
import { courseRoleNames } from '@mirqat/domain';
import { WorkToMark } from '@mirqat/teaching';
import {
  counts,
  CourseStatusChip,
  EmptyState,
  isolate,
  LinkButton,
  ListPanel,
  Ltr,
  PageHeading,
  Person,
  QueryView,
  reviewCount,
  StatCard,
  StatGrid,
  useLocale,
  UserText,
  words,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import {
  BookOpen,
  ClipboardCheck,
  Library,
  MessageCircleQuestion,
  MessagesSquare,
  PenLine,
  Plus,
  Radio,
  Star,
  Upload,
  Users,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

const LATEST = { limit: 5 };

const SHORTCUTS = [
  { to: '/teacher/lessons/create', label: text.newLesson, icon: BookOpen },
  { to: '/teacher/quizzes/create', label: text.newQuiz, icon: ClipboardCheck },
  { to: '/teacher/live-sessions/create', label: text.newLiveClass, icon: Radio },
  { to: '/teacher/uploads', label: text.upload, icon: Upload },
];

const ASSISTANT_SHORTCUTS = [
  { to: '/teacher/marking', label: text.mark, icon: PenLine },
  { to: '/teacher/questions', label: text.answerQuestions, icon: MessageCircleQuestion },
  { to: '/teacher/messages', label: text.answerMessages, icon: MessagesSquare },
];

function Figures(): ReactNode {
  const { t, format } = useLocale();
  return (
    <QueryView query={useGetTeacherStatsQuery()}>
      {(stats) => (
        <StatGrid>
          <StatCard
            icon={Library}
            label={t(text.courses)}
            value={format.number(stats.totalCourses)}
            note={t(text.newThisMonth, { number: stats.newCoursesThisMonth })}
          />
          <StatCard
            icon={Users}
            label={t(text.students)}
            value={format.number(stats.totalStudents)}
            note={t(text.newThisMonth, { number: stats.newStudentsThisMonth })}
          />
          <StatCard
            icon={Wallet}
            label={t(text.monthEarnings)}
            value={format.money(stats.monthlyEarnings)}
            note={
              stats.earningsGrowth !== null &&
              t(stats.earningsGrowth < 0 ? text.fell : text.rose, {
                percent: format.percent(Math.abs(stats.earningsGrowth)),
              })
            }
          />
          <StatCard
            icon={Star}
            label={t(text.rating)}
            value={stats.averageRating === null ? null : format.rating(stats.averageRating)}
            note={t(reviewCount, { count: stats.totalReviews })}
          />
        </StatGrid>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const { user } = useCurrentUser();
  const onlyAssists = useOnlyAssists();
  const courses = useListTaughtCoursesQuery(LATEST);
  const enrollments = useListRecentEnrollmentsQuery(LATEST);
  const newCourse = (
    <LinkButton to="/teacher/courses/create" variant="contained" color="secondary" startIcon={<Plus size={18} />}>
      {t(text.newCourse)}
    </LinkButton>
  );
  const firstCourse = (
    <LinkButton to="/teacher/courses/create" variant="contained">
      {t(text.firstCourse)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading
        title={t(text.greeting, { name: isolate(user?.firstName ?? '') })}
        subtitle={t(onlyAssists ? text.assistantIntro : text.intro)}
        actions={
          <>
            {!onlyAssists && newCourse}
            {(onlyAssists ? ASSISTANT_SHORTCUTS : SHORTCUTS).map(({ to, label, icon: Icon }) => (
              <LinkButton key={to} to={to} variant="outlined" startIcon={<Icon size={16} />}>
                {t(label)}
              </LinkButton>
            ))}
          </>
        }
      />
      <Stack spacing={3}>
        <WorkToMark />
        {!onlyAssists && <Figures />}
        <ListPanel
          label={t(text.latestCourses)}
          heading={{
            action: (
              <LinkButton to="/teacher/courses" size="small">
                {t(words.viewAll)}
              </LinkButton>
            ),
          }}
          query={courses}
          empty={
            <EmptyState
              title={t(text.noCourses)}
              description={t(text.noCoursesHint)}
              action={!onlyAssists && firstCourse}
            />
          }
          columns={[
            {
              header: t(text.course),
              cell: (course) => (
                <CourseLine
                  course={course}
                  to={`/teacher/courses/${course.id}`}
                  detail={[
                    t(counts.lessons, { count: course.totalLessons }),
                    ...(course.myRole === 'owner' ? [] : [t(courseRoleNames[course.myRole])]),
                  ].join(' · ')}
                />
              ),
            },
            { header: t(text.students), cell: ({ enrollmentCount }) => format.number(enrollmentCount) },
            { header: t(text.status), cell: (course) => <CourseStatusChip course={course} /> },
          ]}
        />
        <ListPanel
          label={t(text.enrollments)}
          heading={{
            action: (
              <LinkButton to="/teacher/students" size="small">
                {t(words.viewAll)}
              </LinkButton>
            ),
          }}
          query={enrollments}
          empty={<EmptyState title={t(text.noEnrollments)} />}
          columns={[
            {
              header: t(text.student),
              cell: ({ student }) => <Person person={student} detail={<Ltr>{student.email}</Ltr>} />,
            },
            { header: t(text.course), cell: ({ course }) => <UserText>{pick(course.titleAr, course.title)}</UserText> },
            { header: t(text.progress), cell: ({ progress }) => format.percent(progress) },
            { header: t(text.date), cell: ({ enrolledAt }) => format.date(enrolledAt) },
          ]}
        />
      </Stack>
    </>
  );
}
