import {
  useGetTaughtLessonQuery,
  useUpdateLessonMutation,
  type ManagedLessonResponse,
  type UpdateLessonRequest,
} from '@mirqat/api-client';
import { NotFoundPage, useIdParam } from '@mirqat/app-shell';
import { isolate, PageHeading, QueryView, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LessonForm } from './lesson-form';
import { lessonText as text } from './text';
import { coursePath } from './with-course';

function EditLesson({ lesson }: { lesson: ManagedLessonResponse }): ReactNode {
  const { t, pick } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [updateLesson] = useUpdateLessonMutation();
  const { course } = lesson;
  async function save(updateLessonRequest: UpdateLessonRequest): Promise<void> {
    await updateLesson({ id: lesson.id, updateLessonRequest }).unwrap();
    toasts.success(t(text.updated));
    await navigate(coursePath(course.id));
  }
  return (
    <>
      <PageHeading
        back={{ to: coursePath(course.id), label: isolate(pick(course.titleAr, course.title)) }}
        title={t(text.editTitle)}
      />
      <LessonForm
        courseId={course.id}
        lesson={lesson}
        save={save}
        submitLabel={t(text.save)}
        cancelTo={coursePath(course.id)}
      />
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
