import type { TaughtCourseResponse } from '@mirqat/api-client';
import { LeaveGuard } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useCourseForm } from '../courses/use-course-form';
import { coursePath, WithCourse } from '../courses/with-course';
import type { EditorContext } from './edited-course';
import { EditorHeading } from './editor-heading';
import { EditorTabs } from './editor-tabs';
import { FormPages, hasFields } from './form-pages';
import { ReviewerRemarks } from './reviewer-remarks';
import { SaveBar } from './save-bar';
import { HOME_PAGE, tabsFor } from './tabs';

/** Given `/teacher/courses/7/price`, it gives `price`. */
function pageOf(pathname: string): string {
  return pathname.toLowerCase().split('/').filter(Boolean)[3] ?? HOME_PAGE;
}

function CourseEditor({ course }: { course: TaughtCourseResponse }): ReactNode {
  const page = pageOf(useLocation().pathname);
  const form = useCourseForm({ course, name: 'page' });
  const base = coursePath(course.id);
  const tabs = tabsFor(course);
  const current = tabs.find(({ pages }) => pages.some(({ path }) => path === page));
  if (!current) return <Navigate to={`${base}/students`} replace />;

  const addresses = [base, ...tabs.flatMap(({ pages }) => pages.map(({ path }) => `${base}/${path}`))];
  const context: EditorContext = { course, form };
  return (
    <>
      <EditorHeading course={course} />
      <ReviewerRemarks course={course} />
      <EditorTabs base={base} tabs={tabs} current={current} page={page} />
      <FormPages course={course} form={form} page={page} />
      <Outlet context={context} />
      {(hasFields(page) || form.hasChanges) && <SaveBar form={form} />}
      <LeaveGuard form={form} keptAt={addresses} />
    </>
  );
}

export function Component(): ReactNode {
  return <WithCourse>{(course) => <CourseEditor key={course.id} course={course} />}</WithCourse>;
}
