import { QuizPreview } from '@mirqat/classroom';
import type { ReactNode } from 'react';

export function Component(): ReactNode {
  return <QuizPreview exitTo={() => '/teacher/quizzes'} />;
}
