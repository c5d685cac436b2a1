import type { CurriculumLessonResponse, TaughtCourseResponse } from '@mirqat/api-client';
import { isComingSoon, TRIAL_DAYS, type Phrase } from '@mirqat/domain';
import { CheckList, isolate, Panel, QueryView, useLocale, type Check, type Locale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { coursePath } from '../courses/with-course';
import { describeDeadEnd, fixPath } from '../curriculum/items/dead-end-notice';
import { deadEndsOf } from '../curriculum/items/dead-ends';
import { curriculumPath } from '../curriculum/items/item-paths';
import { useCoursePath, type CoursePath } from '../curriculum/use-course-path';
import { governs } from '../editor/tabs';
import { editLessonPath } from '../lessons/lesson-parts';
import { checklistText as text } from './text';

function ofDetails(course: TaughtCourseResponse, { t }: Locale): Check[] {
  const to = `${coursePath(course.id)}/edit`;
  return [
    { label: t(text.description), isMet: Boolean(course.descriptionAr ?? course.description), to },
    { label: t(text.category), isMet: course.categoryId !== null, to },
    { label: t(text.cover), isMet: course.thumbnailUrl !== null, to },
    { label: t(text.objectives), isMet: course.objectives !== null, to },
  ];
}

function ofCurriculum(course: TaughtCourseResponse, { curriculum, items, rules }: CoursePath, locale: Locale): Check[] {
  const { t, pick } = locale;
  const editor = curriculumPath(course.id);
  const lessons = curriculum.lessons.filter(({ isPublished }) => isPublished);
  function ofEveryLesson(label: Phrase, isLacking: (lesson: CurriculumLessonResponse) => boolean): Check[] {
    if (lessons.length === 0) return [];
    const lesson = lessons.find(isLacking);
    if (!lesson) return [{ label: t(label), isMet: true, to: editor }];
    const detail = t(text.startWith, { name: isolate(pick(lesson.titleAr, lesson.title)) });
    return [{ label: t(label), isMet: false, to: editLessonPath(lesson.id), detail }];
  }
  const trial = {
    label: t(text.trial),
    isMet: items.filter(({ isPublished }) => isPublished).length > Math.min(lessons.length, TRIAL_DAYS),
    to: governs(course) ? `${coursePath(course.id)}/price` : editor,
    detail: t(text.trialIsEverything),
  };
  const deadEnds = deadEndsOf(items, rules).map((deadEnd) => ({
    label: describeDeadEnd(deadEnd, locale),
    isMet: false,
    to: fixPath(course.id, deadEnd),
  }));
  return [
    ...ofEveryLesson(text.content, ({ type, hasText }) => type === 'text' && !hasText),
    ...ofEveryLesson(text.videos, ({ video, hasUnplayableLink }) => hasUnplayableLink || video?.isPlayable === false),
    ...(course.trialEnabled && course.price > 0 && lessons.length > 0 ? [trial] : []),
    ...(deadEnds.length > 0 || items.length === 0 ? deadEnds : [{ label: t(text.noDeadEnd), isMet: true, to: editor }]),
  ];
}

/** The API refuses to sell a course that `isComingSoon`. It asks for none of the rest, which is left to the reviewer. */
export function Checklist({ course }: { course: TaughtCourseResponse }): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const needed = { label: t(text.lessons), isMet: !isComingSoon(course), to: curriculumPath(course.id) };
  return (
    <Panel title={t(course.approvedAt ? text.afterReview : text.title)}>
      <QueryView query={useCoursePath(course)}>
        {(path) => (
          <Stack spacing={1.5}>
            <Typography variant="subtitle1" component="h3">
              {t(text.needed)}
            </Typography>
            <CheckList checks={[needed]} />
            <Typography variant="subtitle1" component="h3" sx={{ pt: 1 }}>
              {t(text.advised)}
            </Typography>
            <CheckList checks={[...ofDetails(course, locale), ...ofCurriculum(course, path, locale)]} />
          </Stack>
        )}
      </QueryView>
    </Panel>
  );
}
