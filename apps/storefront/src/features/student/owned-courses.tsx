import { useListMyEnrollmentsQuery, type OwnedCourseResponse } from '@mirqat/api-client';
import { CourseGridSkeleton, courseLength } from '@mirqat/courses';
import { descriptionWords, fullName, isolate, STUDY_STAGES, type Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  counts,
  CourseCover,
  EmptyState,
  Excerpt,
  LinkButton,
  Meter,
  Pager,
  Panel,
  QueryView,
  RatingLine,
  Rows,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
  words,
  type Tone,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RenewButton } from './ended-courses';
import { text } from './text';

const PAGE_SIZE = 12;
const SPREAD = { alignItems: 'center', justifyContent: 'space-between', gap: 1 };

function stageOf({ progress, completedAt }: OwnedCourseResponse): { name: Phrase; tone: Tone; action: Phrase } {
  if (progress === 0) return { name: text.notStarted, tone: 'neutral', action: text.start };
  return progress < 100 || !completedAt
    ? { name: text['in-progress'], tone: 'warning', action: text.resume }
    : { name: text.completed, tone: 'success', action: text.revise };
}

export function BrowseButton(): ReactNode {
  return (
    <LinkButton to="/courses" variant="contained" color="secondary">
      {useLocale().t(text.browse)}
    </LinkButton>
  );
}

function NoCourses(): ReactNode {
  const { t } = useLocale();
  return <EmptyState title={t(text.noCourses)} description={t(text.noCoursesHint)} action={<BrowseButton />} />;
}

function Heading({ enrollment }: { enrollment: OwnedCourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { course } = enrollment;
  const { name, tone } = stageOf(enrollment);
  return (
    <div>
      <Typography variant="h3" component="p">
        <UserText>{pick(course.titleAr, course.title)}</UserText>
      </Typography>
      <Stack direction="row" sx={SPREAD}>
        <Typography variant="body2" color="textSecondary">
          {course.teacher && <UserText>{fullName(course.teacher)}</UserText>}
        </Typography>
        <StatusChip tone={tone}>{t(name)}</StatusChip>
      </Stack>
    </div>
  );
}

function StudyButton({ enrollment }: { enrollment: OwnedCourseResponse }): ReactNode {
  const { courseId, progress } = enrollment;
  return (
    <LinkButton
      to={`/course/${courseId}/content`}
      variant={progress < 100 ? 'contained' : 'outlined'}
      sx={{ minWidth: 88 }}
    >
      {useLocale().t(stageOf(enrollment).action)}
    </LinkButton>
  );
}

function OwnedCourseCard({ enrollment }: { enrollment: OwnedCourseResponse }): ReactNode {
  const locale = useLocale();
  const { t, pick, format } = locale;
  const { course, progress, enrolledAt, accessEndsAt } = enrollment;
  const { category } = course;
  const facts = [
    category && isolate(pick(category.nameAr, category.name)),
    courseLength(course, t),
    t(counts.students, { count: course.enrollmentCount }),
  ];
  const { descriptionAr, description } = descriptionWords(course);
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', overflow: 'hidden' }}>
      <CourseCover url={course.thumbnailUrl} />
      <Stack spacing={1} sx={{ flex: 1, p: 2 }}>
        <Heading enrollment={enrollment} />
        <Excerpt lines={2}>{pick(descriptionAr, description)}</Excerpt>
        <Typography variant="body2" color="textSecondary">
          {facts.filter(Boolean).join(' · ')}
        </Typography>
        <RatingLine rating={course.rating} totalReviews={course.totalReviews} />
        <Box sx={{ mt: 'auto' }}>
          <Meter label={t(text.progress)} percent={progress} />
          <Typography variant="body2" color="textSecondary">
            {t(text.enrolledOn, { date: format.date(enrolledAt) })}
          </Typography>
          {accessEndsAt && (
            <Stack direction="row" sx={SPREAD}>
              <Typography variant="body2">{t(text.accessUntil, { date: format.lastDay(accessEndsAt) })}</Typography>
              <RenewButton enrollment={enrollment} hasEnded={false} />
            </Stack>
          )}
        </Box>
        <Box sx={{ display: 'grid', gap: 1, gridTemplateColumns: '1fr 1fr' }}>
          <StudyButton enrollment={enrollment} />
          <LinkButton to={`/course/${course.id}`}>{t(text.details)}</LinkButton>
        </Box>
      </Stack>
    </Paper>
  );
}

/** All of the student's courses as cards, filtered and paged by the address. */
export function OwnedCourseGrid(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const filters = { q: url.text('q'), stage: url.choice('stage', STUDY_STAGES) };
  const enrollments = useListMyEnrollmentsQuery({ ...filters, page: url.page, limit: PAGE_SIZE });
  const noMatch = (
    <EmptyState title={t(text.noMatch)} action={<LinkButton to="/student/courses">{t(text.showAll)}</LinkButton>} />
  );
  return (
    <QueryView
      query={enrollments}
      skeleton={<CourseGridSkeleton />}
      empty={(filters.q ?? filters.stage) ? noMatch : <NoCourses />}
    >
      {({ items, total }) => (
        <>
          <AutoGrid minWidth={280} gap={3}>
            {items.map((enrollment) => (
              <OwnedCourseCard key={enrollment.id} enrollment={enrollment} />
            ))}
          </AutoGrid>
          <Pager total={total} pageSize={PAGE_SIZE} />
        </>
      )}
    </QueryView>
  );
}

export const LATEST_COURSES = { limit: 3 };

export function LatestCourses({ title }: { title: string }): ReactNode {
  const { t } = useLocale();
  const enrollments = useListMyEnrollmentsQuery(LATEST_COURSES);
  const all = (
    <LinkButton to="/student/courses" size="small">
      {t(words.viewAll)}
    </LinkButton>
  );
  return (
    <Panel title={title} action={all} isFlush>
      <QueryView query={enrollments} empty={<NoCourses />}>
        {({ items }) => (
          <Rows>
            {items.map((enrollment) => (
              <Stack
                key={enrollment.id}
                component="li"
                direction="row"
                spacing={2}
                sx={{ alignItems: { xs: 'flex-end', sm: 'center' } }}
              >
                <CourseCover
                  url={enrollment.course.thumbnailUrl}
                  sx={{ display: { xs: 'none', sm: 'block' }, width: 136, borderRadius: 0.75 }}
                />
                <Stack spacing={0.5} sx={{ flex: 1, minWidth: 0 }}>
                  <Heading enrollment={enrollment} />
                  <Meter label={t(text.progress)} percent={enrollment.progress} />
                </Stack>
                <StudyButton enrollment={enrollment} />
              </Stack>
            ))}
          </Rows>
        )}
      </QueryView>
    </Panel>
  );
}
