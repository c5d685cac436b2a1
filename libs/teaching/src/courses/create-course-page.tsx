import { PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { CourseForm } from './course-form';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/courses', label: t(text.title) }}
        title={t(text.newCourse)}
        subtitle={t(text.createIntro)}
      />
      <CourseForm backTo="/teacher/courses" />
    </>
  );
}
