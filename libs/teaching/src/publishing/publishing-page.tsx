import { WithSidebar } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { Checklist } from './checklist';
import { CourseActions } from './course-actions';
import { PublishingPanel } from './publishing-panel';

export function Component(): ReactNode {
  const course = useEditedCourse();
  return (
    <WithSidebar sidebar={<CourseActions course={course} />}>
      <PublishingPanel course={course} />
      <Checklist course={course} />
    </WithSidebar>
  );
}
