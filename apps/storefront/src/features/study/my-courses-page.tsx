import { useListMyEnrollmentsQuery, type OwnedCourseResponse } from '@mirqat/api-client';
import { fullName, type Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  counts,
  CourseCover,
  EmptyState,
  LinkButton,
  PageHeading,
  Pager,
  QueryView,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
  type Tone,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ProgressBar } from './progress-bar';
import { text } from './text';

const PAGE_SIZE = 12;

function stageOf(progress: number): { name: Phrase; tone: Tone; action: Phrase } {
  if (progress === 0) return { name: text.notStarted, tone: 'neutral', action: text.start };
  return progress < 100
    ? { name: text.inProgress, tone: 'warning', action: text.resume }
    : { name: text.completed, tone: 'success', action: text.review };
}

function OwnedCourseCard({ enrollment: { course, progress } }: { enrollment: OwnedCourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const stage = stageOf(progress);
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', overflow: 'hidden' }}>
      <CourseCover url={course.thumbnailUrl} />
      <Stack spacing={1.5} sx={{ flex: 1, p: 2 }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="h3" component="h2">
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </Typography>
          <Stack direction="row" sx={{ mt: 0.5, alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
            <Typography variant="body2" color="textSecondary">
              {course.teacher && <UserText>{fullName(course.teacher)}</UserText>}
            </Typography>
            <StatusChip tone={stage.tone}>{t(stage.name)}</StatusChip>
          </Stack>
        </Box>
        <ProgressBar progress={progress} />
        <LinkButton to={`/course/${course.id}/content`} variant={progress < 100 ? 'contained' : 'outlined'}>
          {t(stage.action)}
        </LinkButton>
      </Stack>
    </Paper>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const enrollments = useListMyEnrollmentsQuery({ page: useUrlState().page, limit: PAGE_SIZE });
  const count = enrollments.data?.total;
  const browse = (
    <LinkButton to="/courses" variant="contained" color="secondary">
      {t(text.browse)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.myCourses)} subtitle={count ? t(counts.courses, { count }) : undefined} />
      <QueryView
        query={enrollments}
        empty={<EmptyState title={t(text.noCourses)} description={t(text.noCoursesHint)} action={browse} />}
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
    </>
  );
}
