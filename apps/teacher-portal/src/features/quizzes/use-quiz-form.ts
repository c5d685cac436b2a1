import type { CreateQuizRequest, ManagedQuizResponse } from '@mirqat/api-client';
import { DEFAULT_PASSING_SCORE, foldText, type QuestionDraft } from '@mirqat/domain';
import { useGuardedForm, type GuardedForm } from '@mirqat/ui-rtl';

export type QuizValues = Record<
  'title' | 'description' | 'courseId' | 'timeLimit' | 'passingScore' | 'maxAttempts',
  string
> &
  Record<'shuffleQuestions' | 'shuffleOptions' | 'isActive', boolean> & { questions: QuestionDraft[] };

interface Options {
  quiz?: ManagedQuizResponse;
  courseId?: number;
  defaultMinutes: number;
  save: (request: CreateQuizRequest) => Promise<unknown>;
  onSaved: () => unknown;
}

const numberIn = (typed: string): number | null => (foldText(typed) === '' ? null : Number(foldText(typed)));

/** The one form behind the quiz dialog and the creation page. */
export function useQuizForm({ quiz, courseId, defaultMinutes, save, onSaved }: Options): GuardedForm<QuizValues> {
  return useGuardedForm<QuizValues, unknown>({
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
    onSaved,
    save: (values) =>
      save({
        ...values,
        courseId: Number(values.courseId),
        timeLimit: numberIn(values.timeLimit),
        passingScore: numberIn(values.passingScore),
        maxAttempts: numberIn(values.maxAttempts),
      }),
  });
}
