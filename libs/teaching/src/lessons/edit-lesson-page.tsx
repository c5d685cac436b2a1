import { useGetTaughtLessonQuery, type ManagedLessonResponse } from '@mirqat/api-client';
import { NotFoundPage } from '@mirqat/app-shell';
import { isolate, PageHeading, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { coursePath } from '../courses/with-course';
import { LessonForm } from './lesson-form';
import { text } from './text';

function EditLesson({ lesson }: { lesson: ManagedLessonResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { course } = lesson;
  const backTo = `${coursePath(course.id)}/lessons`;
  return (
    <>
      <PageHeading
        back={{ to: backTo, label: isolate(pick(course.titleAr, course.title)) }}
        title={t(text.editTitle)}
      />
      <LessonForm lesson={lesson} backTo={backTo} />
    </>
  );
}

export function Component(): ReactNode {
  return (
    <QueryView query={useGetTaughtLessonQuery({ id: useIdParam() })} isPage refusals={{ 404: <NotFoundPage /> }}>
      {(lesson) => <EditLesson key={lesson.id} lesson={lesson} />}
    </QueryView>
  );
}
