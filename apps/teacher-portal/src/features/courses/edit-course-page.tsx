import { useUpdateCourseMutation, type UpdateCourseRequest } from '@mirqat/api-client';
import { isolate, PageHeading, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { CourseForm } from './course-form';
import { text } from './text';
import { coursePath, WithCourse } from './with-course';

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [updateCourse] = useUpdateCourseMutation();
  async function save(id: number, updateCourseRequest: UpdateCourseRequest): Promise<void> {
    await updateCourse({ id, updateCourseRequest }).unwrap();
    toasts.success(t(text.updated));
    await navigate(coursePath(id));
  }
  return (
    <WithCourse>
      {(course) => (
        <>
          <PageHeading
            back={{ to: coursePath(course.id), label: isolate(pick(course.titleAr, course.title)) }}
            title={t(text.editTitle)}
          />
          <CourseForm
            key={course.id}
            course={course}
            save={(request) => save(course.id, request)}
            submitLabel={t(words.save)}
            cancelTo={coursePath(course.id)}
          />
        </>
      )}
    </WithCourse>
  );
}
