import { useCreateCourseMutation, type CreateCourseRequest } from '@mirqat/api-client';
import { PageHeading, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { CourseForm } from './course-form';
import { text } from './text';
import { coursePath } from './with-course';

export function Component(): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [createCourse] = useCreateCourseMutation();
  async function save(createCourseRequest: CreateCourseRequest): Promise<void> {
    const { id } = await createCourse({ createCourseRequest }).unwrap();
    toasts.success(t(text.created));
    await navigate(coursePath(id), { replace: true });
  }
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/courses', label: t(text.title) }}
        title={t(text.newCourse)}
        subtitle={t(text.createIntro)}
      />
      <CourseForm
        save={save}
        submitLabel={t(text.create)}
        errorTitle={t(text.createFailed)}
        cancelTo="/teacher/courses"
      />
    </>
  );
}
