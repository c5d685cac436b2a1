import { useCreateCourseMutation, useUpdateCourseMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import { isBlank, withMarkdownDescriptions } from '@mirqat/domain';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { useAuthoringForm, type AuthoringForm } from '../forms/use-authoring-form';
import { courseRequest, courseValues, type CourseValues } from './course-values';
import { text } from './text';

export type CourseFormState = AuthoringForm<CourseValues>;

interface Options {
  /** The course to edit. Without one, the form makes a new course. */
  course: ManagedCourseResponse | undefined;
  /** Tells the new course's draft from that of the other form. */
  name: 'page' | 'dialog';
  /** What a new course starts with. */
  presets?: Partial<CourseValues>;
  onSaved?: () => unknown;
}

/** What the course pages and the dialog share: the values, and saving them. */
export function useCourseForm({ course, name, presets = {}, onSaved }: Options): CourseFormState {
  const { t } = useLocale();
  const toasts = useToasts();
  const [createCourse] = useCreateCourseMutation();
  const [updateCourse] = useUpdateCourseMutation();
  return useAuthoringForm({
    draftKey: course ? `course.${course.id}` : `course.new.${name}`,
    record: course,
    valuesOf: (saved) => ({ ...courseValues(saved), ...(!saved && presets) }),
    requestOf: courseRequest,
    create: ({ duration, ...request }) =>
      createCourse({
        createCourseRequest: {
          ...withMarkdownDescriptions(request),
          duration: isBlank(duration) ? presets.duration : duration,
        },
      }).unwrap(),
    update: (changes, { id }) => updateCourse({ id, updateCourseRequest: withMarkdownDescriptions(changes) }).unwrap(),
    onSaved({ status }) {
      const note = status === 'in_review' ? text.createdInReview : text.createdAsDraft;
      toasts.success(t(course ? text.updated : text.created), course ? undefined : t(note));
      return onSaved?.();
    },
  });
}
