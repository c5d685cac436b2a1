import { WithSidebar } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useEditor } from '../editor/edited-course';
import { governs } from '../editor/tabs';
import { Checklist } from './checklist';
import { CourseActions } from './course-actions';
import { PublishingPanel } from './publishing-panel';

export function Component(): ReactNode {
  const { course, form } = useEditor();
  const sidebar = (
    <>
      <PublishingPanel course={course} hasChanges={form.hasChanges} />
      {governs(course) && <CourseActions course={course} />}
    </>
  );
  return (
    <WithSidebar sidebar={sidebar}>
      <Checklist course={course} />
    </WithSidebar>
  );
}
