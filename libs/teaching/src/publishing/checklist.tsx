import { useGetCurriculumQuery, type CurriculumResponse, type ManagedCourseResponse } from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import { CheckList, isolate, Panel, QueryView, useLocale, type Check, type Locale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { editLessonPath } from '../lessons/lesson-parts';
import { checklistText as text } from '../courses/text';
import { coursePath } from '../courses/with-course';

function checksOf(course: ManagedCourseResponse, curriculum: CurriculumResponse, { t, pick }: Locale): Check[] {
  const [edit, editor] = [`${coursePath(course.id)}/edit`, `${coursePath(course.id)}/lessons`];
  const lessons = curriculum.lessons.filter(({ isPublished }) => isPublished);
  const ofEveryLesson = (label: Phrase, lesson: (typeof lessons)[number] | undefined): Check[] => {
    if (lessons.length === 0) return [];
    if (!lesson) return [{ label: t(label), isMet: true, to: editor }];
    const detail = t(text.startWith, { name: isolate(pick(lesson.titleAr, lesson.title)) });
    return [{ label: t(label), isMet: false, to: editLessonPath(lesson.id), detail }];
  };
  return [
    { label: t(text.description), isMet: Boolean(course.descriptionAr ?? course.description), to: edit },
    { label: t(text.category), isMet: course.categoryId !== null, to: edit },
    { label: t(text.cover), isMet: course.thumbnailUrl !== null, to: edit },
    { label: t(text.objectives), isMet: course.objectives !== null, to: edit },
    { label: t(text.lessons), isMet: lessons.length > 0, to: editor },
    ...ofEveryLesson(
      text.content,
      lessons.find(({ type, hasText }) => type === 'text' && !hasText),
    ),
    ...ofEveryLesson(
      text.videos,
      lessons.find(({ video }) => video && !video.isPlayable),
    ),
  ];
}

/** What a reviewer will look for. It advises; the reviewer decides. */
export function Checklist({ course }: { course: ManagedCourseResponse }): ReactNode {
  const locale = useLocale();
  return (
    <Panel title={locale.t(text.title)}>
      <QueryView query={useGetCurriculumQuery({ id: course.id })}>
        {(curriculum) => <CheckList checks={checksOf(course, curriculum, locale)} />}
      </QueryView>
    </Panel>
  );
}
