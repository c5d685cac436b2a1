import { QueryView, WithSidebar } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { DeadEndNotice } from '../curriculum/items/dead-end-notice';
import { deadEndsOf } from '../curriculum/items/dead-ends';
import { useCoursePath } from '../curriculum/use-course-path';
import { useEditedCourse } from '../editor/edited-course';
import { ConditionsPanel } from './conditions-panel';
import { RequiredItems } from './required-items';

export function Component(): ReactNode {
  const course = useEditedCourse();
  return (
    <QueryView query={useCoursePath(course)}>
      {(path) => (
        <WithSidebar sidebar={<ConditionsPanel courseId={course.id} path={path} />}>
          <DeadEndNotice courseId={course.id} deadEnds={deadEndsOf(path.items, path.rules)} />
          <RequiredItems courseId={course.id} path={path} />
        </WithSidebar>
      )}
    </QueryView>
  );
}
