import type { Answer, Question } from '@mirqat/domain';

export interface QuestionInputProps {
  question: Pick<Question, 'type' | 'format' | 'options' | 'prompts'>;
  answer: Answer | null;
  /** Null takes the answer back. */
  onChange: (answer: Answer | null) => void;
  isLocked?: boolean;
  /** The id of the question's text. */
  labelledBy: string;
}
