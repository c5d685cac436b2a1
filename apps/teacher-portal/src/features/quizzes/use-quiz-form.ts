import type { CreateQuizRequest, ManagedQuizResponse } from '@mirqat/api-client';
import { DEFAULT_PASSING_SCORE, foldText, type QuestionDraft } from '@mirqat/domain';
import { useApiForm, type ApiForm } from '@mirqat/ui-rtl';
import { useEffect } from 'react';

export type QuizValues = Record<
  'title' | 'description' | 'courseId' | 'timeLimit' | 'passingScore' | 'maxAttempts',
  string
> &
  Record<'shuffleQuestions' | 'shuffleOptions' | 'isActive', boolean> & { questions: QuestionDraft[] };

interface Options {
  quiz?: ManagedQuizResponse;
  courseId?: number;
  defaultMinutes: number;
  save: (request: CreateQuizRequest) => Promise<void>;
}

const numberIn = (typed: string): number | null => (foldText(typed) === '' ? null : Number(foldText(typed)));

/** The one form behind the quiz dialog and the creation page. */
export function useQuizForm({ quiz, courseId, defaultMinutes, save }: Options): ApiForm<QuizValues> {
  const form = useApiForm<QuizValues>({
    draftKey: `quiz.${quiz?.id ?? 'new'}`,
    defaultValues: {
      title: quiz?.title ?? '',
      description: quiz?.description ?? '',
      courseId: String(quiz?.courseId ?? courseId ?? ''),
      timeLimit: String(quiz?.timeLimit ?? defaultMinutes),
      passingScore: String(quiz?.passingScore ?? DEFAULT_PASSING_SCORE),
      maxAttempts: String(quiz?.maxAttempts ?? ''),
      shuffleQuestions: quiz?.shuffleQuestions ?? false,
      shuffleOptions: quiz?.shuffleOptions ?? false,
      isActive: quiz?.isActive ?? true,
      questions: quiz?.questions ?? [],
    },
    submit: (values) =>
      save({
        ...values,
        courseId: Number(values.courseId),
        timeLimit: numberIn(values.timeLimit),
        passingScore: numberIn(values.passingScore),
        maxAttempts: numberIn(values.maxAttempts),
      }),
  });

  // Questions take long to write, so the browser asks before a reload throws them away.
  const { isDirty } = form.methods.formState;
  useEffect(() => {
    if (!isDirty) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isDirty]);

  return form;
}
