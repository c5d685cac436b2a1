import type { Question } from '@mirqat/domain';
import { useFetchedAhead } from '@mirqat/ui-rtl';

type Asked = Pick<Question, 'format' | 'passage' | 'question' | 'options' | 'prompts'>;

/** Fetches what these questions need to be shown, so that a later one can be read after the connection has dropped. */
export function useQuestionsAhead(questions: Asked[]): void {
  useFetchedAhead(
    questions
      .filter(({ format }) => format === 'markdown')
      .flatMap(({ passage, question, options, prompts }) => [passage ?? '', question, ...options, ...prompts]),
  );
}
