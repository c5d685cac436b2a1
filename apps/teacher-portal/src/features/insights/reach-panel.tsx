import { useListLessonReachQuery, useListTaughtCoursesQuery, type LessonReachResponse } from '@mirqat/api-client';
import { ALL_TAUGHT, TaughtCourseFilter } from '@mirqat/courses';
import { isolate } from '@mirqat/domain';
import { EmptyState, Meter, Panel, QueryView, StatusChip, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

function Reach({ lessons, enrolled }: { lessons: LessonReachResponse[]; enrolled: number }): ReactNode {
  const { t, pick } = useLocale();
  const [worst] = lessons.filter(({ stopped }) => stopped > 0).toSorted((a, b) => b.stopped - a.stopped);
  if (enrolled === 0 || lessons.length === 0) return <EmptyState title={t(text.noReach)} />;
  return (
    <Stack spacing={2}>
      <Typography color="textSecondary">
        {worst && t(text.mostStop, { lesson: isolate(pick(worst.titleAr, worst.title)) })} {t(text.reachKey)}
      </Typography>
      {lessons.map((lesson) => (
        <div key={lesson.id}>
          <Meter
            isLabelled
            label={pick(lesson.titleAr, lesson.title)}
            percent={Math.round((100 * lesson.completed) / enrolled)}
          />
          {lesson.stopped > 0 && (
            <StatusChip tone={lesson === worst ? 'warning' : 'neutral'} sx={{ mt: 0.75 }}>
              {t(text.stoppedHere, { number: lesson.stopped })}
            </StatusChip>
          )}
        </div>
      ))}
    </Stack>
  );
}

/** Of the course that the address names, or else the most popular. */
export function ReachPanel(): ReactNode {
  const { t } = useLocale();
  const chosenId = useUrlState().integer('course');
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT).data?.items;
  const course = courses?.find(({ id }) => id === chosenId) ?? courses?.[0];
  const reach = useListLessonReachQuery({ id: course?.id ?? 0 }, { skip: !course });
  if (!course) return null;
  return (
    <Panel title={t(text.reach)} action={<TaughtCourseFilter chosenId={course.id} />}>
      <QueryView query={reach}>{(lessons) => <Reach lessons={lessons} enrolled={course.enrollmentCount} />}</QueryView>
    </Panel>
  );
}
