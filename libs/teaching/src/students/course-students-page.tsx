import type { ReactNode } from 'react';
import { useEditedCourse } from '../editor/edited-course';
import { StudentList } from './student-list';

export function Component(): ReactNode {
  return <StudentList course={useEditedCourse()} />;
}
