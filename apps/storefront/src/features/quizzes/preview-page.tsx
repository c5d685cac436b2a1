import { QuizPreview } from '@mirqat/classroom';
import type { ReactNode } from 'react';

export function Component(): ReactNode {
  return <QuizPreview exitTo={(id) => (id ? `/course/${id}/content?tab=quizzes` : '/student/courses')} />;
}
