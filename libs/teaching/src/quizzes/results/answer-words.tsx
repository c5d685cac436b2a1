import { quizWords } from '@mirqat/classroom';
import type { Question } from '@mirqat/domain';
import { RichText, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

interface Props {
  question: Pick<Question, 'type' | 'format'>;
  children: string;
}

/** An answer or a key as the API words it. Options are in their question's format, and what was typed is plain. */
export function AnswerWords({ question: { type, format }, children }: Props): ReactNode {
  const { t } = useLocale();
  if (type === 'true_false') return t(children === '1' ? quizWords.true : quizWords.false);
  return <RichText format={type === 'short_answer' || type === 'numeric' ? 'plain' : format}>{children}</RichText>;
}
