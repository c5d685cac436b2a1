import { useCreateQuizMutation, useUpdateQuizMutation, type ManagedQuizResponse } from '@mirqat/api-client';
import {
  DEFAULT_PASSING_SCORE,
  foldText,
  typedNumber,
  type KeyPolicy,
  type QuestionDraft,
  type QuestionUse,
  DIFFICULTIES,
} from '@mirqat/domain';
import { asFailure, useRecordForm, type ApiForm } from '@mirqat/ui-rtl';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';

/** `use` is known once the question is in the bank. `isEdited` marks such a one that was changed in this form. */
export type ListedQuestion = QuestionDraft & { section: number; use?: QuestionUse; isEdited?: boolean };
export type DrawValues = Record<'skill' | 'difficulty' | 'count', string> & { section: number };

export type QuizValues = Record<
  'title' | 'description' | 'courseId' | 'timeLimit' | 'passingScore' | 'maxAttempts' | 'keysOn',
  string
> &
  Record<'shuffleQuestions' | 'shuffleOptions' | 'isActive' | 'isRequired', boolean> & {
    questions: ListedQuestion[];
    draws: DrawValues[];
    sections: Record<'title' | 'timeLimit', string>[];
    keysShown: KeyPolicy;
  };

export interface QuizForm extends ApiForm<QuizValues> {
  /** The server's refusal of the draws, which stands beside them and not in `error`. */
  drawsError: string | null;
}

interface Options {
  quiz?: ManagedQuizResponse;
  courseId?: number;
  /** The section of that course that a new quiz goes into. */
  sectionId?: number;
  defaultMinutes: number;
  onSaved: () => unknown;
}

/** A refusal of the draws stands until one of these is changed. */
const DRAWN_BY = ['courseId', 'draws'] as const;

const numberIn = (typed: string): number | null => (foldText(typed) === '' ? null : typedNumber(typed));

/** What is not a number yet counts as none. */
export const countIn = (typed: string): number => typedNumber(typed) || 0;

/** The one form behind the quiz dialog and the creation page. */
export function useQuizForm({ quiz, courseId, sectionId, defaultMinutes, onSaved }: Options): QuizForm {
  const [[createQuiz], [updateQuiz]] = [useCreateQuizMutation(), useUpdateQuizMutation()];
  const [refusedDraws, setRefusedDraws] = useState<string | null>(null);

  function noteRefusal(error: unknown): never {
    setRefusedDraws(
      asFailure(error)?.fields?.draws === undefined ? null : JSON.stringify(form.methods.getValues(DRAWN_BY)),
    );
    throw error;
  }

  const form = useRecordForm({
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
      isRequired: saved?.isRequired ?? false,
      questions: saved?.questions ?? [],
      draws: (saved?.draws ?? []).map((draw) => ({
        ...draw,
        difficulty: draw.difficulty ?? '',
        count: String(draw.count),
      })),
      sections: (saved?.sections ?? []).map(({ title, timeLimit }) => ({ title, timeLimit: String(timeLimit) })),
      keysShown: saved?.keysShown ?? 'attempts_used',
      keysOn: saved?.keysOn ?? '',
    }),
    requestOf: (values) => ({
      ...values,
      courseId: Number(values.courseId),
      timeLimit: values.sections.length > 0 ? undefined : numberIn(values.timeLimit),
      passingScore: numberIn(values.passingScore),
      maxAttempts: numberIn(values.maxAttempts),
      draws: values.draws.map((draw) => ({
        ...draw,
        difficulty: DIFFICULTIES.find((difficulty) => difficulty === draw.difficulty) ?? null,
        count: countIn(draw.count),
      })),
      sections: values.sections.map(({ title, timeLimit }) => ({ title, timeLimit: countIn(timeLimit) })),
      keysOn: values.keysShown === 'date' ? values.keysOn : null,
    }),
    create(request) {
      const createQuizRequest = { ...request, ...(request.courseId === courseId && { sectionId }) };
      return createQuiz({ createQuizRequest }).unwrap().catch(noteRefusal);
    },
    update: (updateQuizRequest, { id }) => updateQuiz({ id, updateQuizRequest }).unwrap().catch(noteRefusal),
    onSaved,
  });
  const draws = JSON.stringify(useWatch({ control: form.control, name: DRAWN_BY }));
  if (refusedDraws === null) return { ...form, drawsError: null };
  return { ...form, error: null, drawsError: draws === refusedDraws ? form.error : null };
}
