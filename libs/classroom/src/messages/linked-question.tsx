import { useGetQuestionOfPostQuery, type LessonQuestionResponse } from '@mirqat/api-client';
import { QueryView, Spotlight, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { questionText as text } from './text';

/** For a list to leave out the question that already stands above it. */
export function useLinkedQuestionId(postId: number | undefined): number | undefined {
  const { currentData, error } = useGetQuestionOfPostQuery({ id: postId ?? 0 }, { skip: !postId });
  return error ? undefined : currentData?.id;
}

interface Props {
  postId: number;
  children: (question: LessonQuestionResponse) => ReactNode;
}

/** The question that a notification's post belongs to, whichever page or tab of a list it would be on. */
export function LinkedQuestion({ postId: id, children }: Props): ReactNode {
  const { t } = useLocale();
  const query = useGetQuestionOfPostQuery({ id });
  const refusals = { 403: <Spotlight>{t(text.closed)}</Spotlight>, 404: <Spotlight>{t(text.gone)}</Spotlight> };
  return (
    <QueryView query={query} refusals={refusals}>
      {children}
    </QueryView>
  );
}
