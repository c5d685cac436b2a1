import { useCreateLessonMutation, type UpdateLessonRequest } from '@mirqat/api-client';
import { isolate, PageHeading, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LessonForm } from './lesson-form';
import { lessonText as text } from './text';
import { coursePath, WithCourse } from './with-course';

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [createLesson] = useCreateLessonMutation();
  async function save(courseId: number, request: UpdateLessonRequest): Promise<void> {
    await createLesson({ createLessonRequest: { ...request, courseId } }).unwrap();
    toasts.success(t(text.created));
    await navigate(coursePath(courseId));
  }
  return (
    <WithCourse>
      {({ id, titleAr, title }) => (
        <>
          <PageHeading back={{ to: coursePath(id), label: isolate(pick(titleAr, title)) }} title={t(text.newTitle)} />
          <LessonForm
            key={id}
            courseId={id}
            save={(request) => save(id, request)}
            submitLabel={t(text.save)}
            errorTitle={t(text.createFailed)}
            cancelTo={coursePath(id)}
          />
        </>
      )}
    </WithCourse>
  );
}
