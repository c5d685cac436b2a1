import { isolate, PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { coursePath, WithCourse } from '../courses/with-course';
import { LessonForm } from './lesson-form';
import { text } from './text';

function NewLesson({ back, courseId }: { back: { to: string; label: string }; courseId?: number }): ReactNode {
  return (
    <>
      <PageHeading back={back} title={useLocale().t(text.newTitle)} />
      <LessonForm courseId={courseId} backTo={back.to} />
    </>
  );
}

/** Under a course's address the lesson is that course's; elsewhere the form asks. */
export function Component(): ReactNode {
  const { t, pick } = useLocale();
  if (!useParams().id) return <NewLesson back={{ to: '/teacher/lessons', label: t(text.title) }} />;
  return (
    <WithCourse>
      {({ id, titleAr, title }) => (
        <NewLesson key={id} courseId={id} back={{ to: coursePath(id), label: isolate(pick(titleAr, title)) }} />
      )}
    </WithCourse>
  );
}
