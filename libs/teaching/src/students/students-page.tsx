import type { ReactNode } from 'react';
import { StudentList } from './student-list';

export function Component(): ReactNode {
  return <StudentList />;
}
