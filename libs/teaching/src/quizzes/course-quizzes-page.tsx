import { useIdParam } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';

export function Component(): ReactNode {
  return <Navigate to={`/teacher/quizzes?course=${useIdParam()}`} replace />;
}
