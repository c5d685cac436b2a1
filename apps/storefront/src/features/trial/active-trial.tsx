import {
  useGetTrialStatusQuery,
  useListTrialLessonsQuery,
  type CourseResponse,
  type TrialStatusResponse,
} from '@mirqat/api-client';
import { LessonView, useRefetchOnOpening } from '@mirqat/classroom';
import { isOnSale } from '@mirqat/courses';
import { TRIAL_DAYS } from '@mirqat/domain';
import {
  EmptyState,
  PageHeading,
  Panel,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  ThumbBar,
  useLocale,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BuyButton } from './buy-button';
import { Countdown } from './countdown';
import { text } from './text';
import { TrialDay } from './trial-day';
import { TrialLock } from './trial-lock';

export function ActiveTrial({
  course,
  trial: { dayAccessed, daysRemaining, endsAt },
}: {
  course: CourseResponse;
  trial: TrialStatusResponse;
}): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const query = useListTrialLessonsQuery({ id: course.id });
  const status = useGetTrialStatusQuery({ id: course.id });
  useRefetchOnOpening(
    query.currentData,
    { time: status.currentData?.serverTime, receivedAt: status.fulfilledTimeStamp },
    query.refetch,
  );
  const remaining = <StatusChip tone="warning">{t(text.remaining, { count: daysRemaining })}</StatusChip>;
  return (
    <>
      <PageHeading
        back={{ to: `/course/${course.id}`, label: t(text.back) }}
        title={pick(course.titleAr, course.title)}
        subtitle={
          endsAt && <Countdown courseId={course.id} until={endsAt} label={text.endsIn} afterwards={text.ended} />
        }
      />
      <QueryView query={query}>
        {(lessons) => {
          const opened = lessons.filter(({ isOpen }) => isOpen);
          const shown =
            opened.find(({ day }) => day === url.integer('day')) ??
            opened.find(({ id }) => id === url.integer('lesson')) ??
            opened.findLast(({ lock }) => !lock) ??
            opened.at(-1);
          const sidebar = (
            <>
              <Panel title={t(text.days)} action={remaining} isFlush>
                <LinearProgress
                  variant="determinate"
                  value={(100 * dayAccessed) / TRIAL_DAYS}
                  aria-label={t(text.days)}
                  sx={{ mx: PANEL_PADDING, mb: 2 }}
                />
                <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
                  {lessons.map((lesson) => (
                    <TrialDay
                      key={lesson.day}
                      courseId={course.id}
                      lesson={lesson}
                      lessons={lessons}
                      dayAccessed={dayAccessed}
                      isShown={lesson === shown}
                      onShow={() => url.update({ day: lesson.day, post: undefined })}
                    />
                  ))}
                </Box>
              </Panel>
              {isOnSale(course) && (
                <Box sx={{ display: { xs: 'none', md: 'block' } }}>
                  <Panel title={t(text.noWaiting)}>
                    <Stack spacing={2}>
                      <Typography color="textSecondary">{t(text.noWaitingDetail)}</Typography>
                      <BuyButton course={course} />
                    </Stack>
                  </Panel>
                </Box>
              )}
            </>
          );
          return (
            <WithSidebar sidebar={sidebar}>
              {shown && !shown.lock ? (
                <LessonView lessonId={shown.id} tracksProgress />
              ) : (
                <Panel>
                  <EmptyState
                    title={t(shown ? text.lessonLocked : text.noLessons)}
                    description={shown && <TrialLock lesson={shown} lessons={lessons} />}
                  />
                </Panel>
              )}
            </WithSidebar>
          );
        }}
      </QueryView>
      {isOnSale(course) && (
        <ThumbBar>
          <Stack sx={{ flex: 1 }}>
            <BuyButton course={course} />
          </Stack>
        </ThumbBar>
      )}
    </>
  );
}
