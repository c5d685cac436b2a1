import { useGetMyEnrollmentQuery, useListCourseLessonsQuery, type StudiedLessonResponse } from '@mirqat/api-client';
import { Curriculum, LessonView } from '@mirqat/classroom';
import { MAX_PAGE_SIZE } from '@mirqat/domain';
import {
  EmptyState,
  Meter,
  MIRRORED,
  Pager,
  Panel,
  PANEL_PADDING,
  QueryView,
  useLocale,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EarnedCertificate } from './earned-certificate';
import { LessonGone } from './lesson-gone';
import { text } from './text';

/**
 * The lesson that was studied last if its video has an end left to watch, else the unfinished one that was studied
 * last, else the first unfinished one, else the first.
 */
function lessonToResume(lessons: StudiedLessonResponse[]): StudiedLessonResponse | undefined {
  const latestFirst = lessons.toSorted((a, b) => (b.lastStudiedAt ?? '').localeCompare(a.lastStudiedAt ?? ''));
  return (
    latestFirst.find(({ isCompleted, hasVideoLeft }, index) => !isCompleted || (hasVideoLeft && index === 0)) ??
    lessons[0]
  );
}

function Classroom({
  courseId,
  lessons,
  total,
}: {
  courseId: number;
  lessons: StudiedLessonResponse[];
  total: number;
}): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const enrollment = useGetMyEnrollmentQuery({ id: courseId }).currentData;
  // Chosen once, so that finishing a lesson does not pull it away mid-sentence.
  const [resumedId] = useState(() => lessonToResume(lessons)?.id);
  const index = Math.max(
    0,
    lessons.findIndex(({ id }) => id === (url.integer('lesson') ?? resumedId)),
  );
  const [current, next] = [lessons[index], lessons[index + 1]];

  function show(lesson: number): void {
    url.update({ lesson, pane: undefined, post: undefined, page: url.page > 1 ? url.page : undefined });
    scrollTo({ top: 0 });
  }

  const sidebar = (
    <>
      <EarnedCertificate courseId={courseId} />
      <Panel title={t(text.lessons)} isFlush>
        {enrollment && (
          <Box sx={{ px: PANEL_PADDING, pb: 2 }}>
            <Meter label={t(text.progress)} percent={enrollment.progress} />
          </Box>
        )}
        <Curriculum
          lessons={lessons}
          currentId={current?.id}
          onSelect={show}
          firstNumber={(url.page - 1) * MAX_PAGE_SIZE + 1}
        />
        <Pager total={total} pageSize={MAX_PAGE_SIZE} />
      </Panel>
    </>
  );
  const nextButton = next && (
    <Button
      variant="contained"
      color={current?.isCompleted ? 'secondary' : 'primary'}
      endIcon={<ArrowRight size={18} className={MIRRORED} />}
      onClick={() => show(next.id)}
    >
      {t(text.nextLesson)}
    </Button>
  );
  return (
    <WithSidebar sidebar={sidebar}>
      {current && <LessonView lessonId={current.id} tracksProgress actions={nextButton} />}
    </WithSidebar>
  );
}

export function CourseLessons({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const query = useListCourseLessonsQuery({ id: courseId, page: useUrlState().page, limit: MAX_PAGE_SIZE });
  const whole = query.currentData && query.currentData.total <= MAX_PAGE_SIZE ? query.currentData.items : null;
  return (
    <>
      {whole && <LessonGone lessons={whole} />}
      <QueryView query={query} empty={<EmptyState title={t(text.noLessons)} />}>
        {({ items, total }) => <Classroom courseId={courseId} lessons={items} total={total} />}
      </QueryView>
    </>
  );
}
