import { api, useCreateLessonMutation, useUpdateLessonMutation, type ManagedLessonResponse } from '@mirqat/api-client';
import { asFailure, useLocale, useToasts } from '@mirqat/ui-rtl';
import { useAuthoringForm, type AuthoringForm } from '../forms/use-authoring-form';
import { lessonRequest, lessonValues, type LessonValues } from './lesson-values';
import { text } from './text';

export type LessonFormState = AuthoringForm<LessonValues>;

export interface LessonSubject {
  /** The lesson to edit. Without one, the form makes a new lesson. */
  lesson?: ManagedLessonResponse;
  courseId?: number;
}

/** What the lesson pages and the dialog share: the values, and saving them. */
export function useLessonForm(
  { lesson, courseId }: LessonSubject,
  onSaved: (saved: ManagedLessonResponse) => unknown,
): LessonFormState {
  const { t } = useLocale();
  const toasts = useToasts();
  const [createLesson] = useCreateLessonMutation();
  const [updateLesson] = useUpdateLessonMutation();
  const [loadLesson] = api.endpoints.getTaughtLesson.useLazyQuery();
  return useAuthoringForm({
    draftKey: lesson ? `lesson.${lesson.id}` : `lesson.new.${courseId ?? ''}`,
    defaultValues: lessonValues(lesson, courseId),
    save: (values) =>
      (lesson
        ? updateLesson({ id: lesson.id, updateLessonRequest: lessonRequest(values) }).unwrap()
        : createLesson({ createLessonRequest: lessonRequest(values) }).unwrap()
      ).catch((error: unknown) => {
        const failure = asFailure(error);
        const message = values.video && failure?.fields?.videoUrl;
        // The link's field is not shown beside an upload, so its refusal goes above the button.
        throw message ? { ...failure, message, fields: undefined } : error;
      }),
    onSaved(saved) {
      toasts.success(t(lesson ? text.updated : text.created));
      return onSaved(saved);
    },
    loadNewer: lesson && (async () => lessonValues(await loadLesson({ id: lesson.id }).unwrap())),
  });
}
