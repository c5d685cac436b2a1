import type { PracticeQuestionResponse } from '@mirqat/api-client';
import { AnswerKey, toneOfMark } from '@mirqat/classroom';
import type { ReactNode } from 'react';

export function MarkedQuestion({ question }: { question: PracticeQuestionResponse }): ReactNode {
  const { review, answer, points } = question;
  if (!review) return null;
  const given = { answer, tone: toneOfMark(review.earnedPoints, points), feedback: null };
  return <AnswerKey question={{ ...question, ...review }} given={given} />;
}
