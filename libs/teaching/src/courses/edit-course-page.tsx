import { isolate, PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { CourseForm } from './course-form';
import { text } from './text';
import { coursePath, WithCourse } from './with-course';

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  return (
    <WithCourse>
      {(course) => (
        <>
          <PageHeading
            back={{ to: coursePath(course.id), label: isolate(pick(course.titleAr, course.title)) }}
            title={t(text.editTitle)}
          />
          <CourseForm key={course.id} course={course} backTo={coursePath(course.id)} />
        </>
      )}
    </WithCourse>
  );
}
