import { useCreateLessonMutation, useUpdateLessonMutation, type ManagedLessonResponse } from '@mirqat/api-client';
import { asFailure, useLocale, useToasts, useUrlState } from '@mirqat/ui-rtl';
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
  const askedId = useUrlState().integer('section');
  const [createLesson] = useCreateLessonMutation();
  const [updateLesson] = useUpdateLessonMutation();
  function placeRefusal(error: unknown): never {
    const failure = asFailure(error);
    const message = form.methods.getValues('video') && failure?.fields?.videoUrl;
    // The link's field is not shown beside an upload, so its refusal goes above the button.
    throw message ? { ...failure, message, fields: undefined } : error;
  }
  /** A section that was only proposed is not in the request, and the API would then choose the last one. */
  function chosenSection(): { sectionId?: number } {
    return askedId && form.methods.getValues('sectionId') === String(askedId) ? { sectionId: askedId } : {};
  }
  const form: LessonFormState = useAuthoringForm({
    draftKey: lesson ? `lesson.${lesson.id}` : `lesson.new.${courseId ?? ''}`,
    record: lesson,
    valuesOf: (saved) => lessonValues(saved, courseId),
    requestOf: lessonRequest,
    create: (request) =>
      createLesson({ createLessonRequest: { ...request, ...chosenSection() } })
        .unwrap()
        .catch(placeRefusal),
    update: (updateLessonRequest, { id }) => updateLesson({ id, updateLessonRequest }).unwrap().catch(placeRefusal),
    onSaved(saved) {
      toasts.success(t(lesson ? text.updated : text.created));
      return onSaved(saved);
    },
  });
  return form;
}
