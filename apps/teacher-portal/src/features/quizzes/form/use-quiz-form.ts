import { useCreateQuizMutation, useUpdateQuizMutation, type ManagedQuizResponse } from '@mirqat/api-client';
import { DEFAULT_PASSING_SCORE, foldText, typedNumber, type QuestionDraft } from '@mirqat/domain';
import { useRecordForm, type ApiForm } from '@mirqat/ui-rtl';

export type QuizValues = Record<
  'title' | 'description' | 'courseId' | 'timeLimit' | 'passingScore' | 'maxAttempts',
  string
> &
  Record<'shuffleQuestions' | 'shuffleOptions' | 'isActive', boolean> & { questions: QuestionDraft[] };

interface Options {
  quiz?: ManagedQuizResponse;
  courseId?: number;
  defaultMinutes: number;
  onSaved: () => unknown;
}

const numberIn = (typed: string): number | null => (foldText(typed) === '' ? null : typedNumber(typed));

/** The one form behind the quiz dialog and the creation page. */
export function useQuizForm({ quiz, courseId, defaultMinutes, onSaved }: Options): ApiForm<QuizValues> {
  const [[createQuiz], [updateQuiz]] = [useCreateQuizMutation(), useUpdateQuizMutation()];
  return useRecordForm({
    draftKey: `quiz.${quiz?.id ?? 'new'}`,
    isLongWork: true,
    record: quiz,
    valuesOf: (saved): QuizValues => ({
      title: saved?.title ?? '',
      description: saved?.description ?? '',
      courseId: String(saved?.courseId ?? courseId ?? ''),
      timeLimit: String(saved?.timeLimit ?? defaultMinutes),
      passingScore: String(saved?.passingScore ?? DEFAULT_PASSING_SCORE),
      maxAttempts: String(saved?.maxAttempts ?? ''),
      shuffleQuestions: saved?.shuffleQuestions ?? false,
      shuffleOptions: saved?.shuffleOptions ?? false,
      isActive: saved?.isActive ?? true,
      questions: saved?.questions ?? [],
    }),
    requestOf: (values) => ({
      ...values,
      courseId: Number(values.courseId),
      timeLimit: numberIn(values.timeLimit),
      passingScore: numberIn(values.passingScore),
      maxAttempts: numberIn(values.maxAttempts),
    }),
    create: (createQuizRequest) => createQuiz({ createQuizRequest }).unwrap(),
    update: (updateQuizRequest, { id }) => updateQuiz({ id, updateQuizRequest }).unwrap(),
    onSaved,
  });
}
