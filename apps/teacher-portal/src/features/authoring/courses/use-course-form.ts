import { api, useCreateCourseMutation, useUpdateCourseMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import type { DurationUnit } from '@mirqat/domain';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { useAuthoringForm, type AuthoringForm } from '../forms/use-authoring-form';
import { courseRequest, courseValues, type CourseValues } from './course-values';
import { text } from './text';

export type CourseFormState = AuthoringForm<CourseValues>;

interface Options {
  /** The course to edit. Without one, the form makes a new course. */
  course: ManagedCourseResponse | undefined;
  /** What a bare number in the duration means. */
  durationUnit: DurationUnit;
  /** What a new course starts with. */
  presets: Partial<CourseValues>;
  onSaved: () => unknown;
}

/** What the course pages and the dialog share: the values, and saving them. */
export function useCourseForm({ course, durationUnit, presets, onSaved }: Options): CourseFormState {
  const { t } = useLocale();
  const toasts = useToasts();
  const [createCourse] = useCreateCourseMutation();
  const [updateCourse] = useUpdateCourseMutation();
  const [loadCourse] = api.endpoints.getTaughtCourse.useLazyQuery();
  return useAuthoringForm({
    draftKey: course ? `course.${course.id}` : `course.new.${durationUnit}`,
    defaultValues: { ...courseValues(course, t), ...(!course && presets) },
    save(values) {
      const request = { ...courseRequest(values), durationUnit };
      return course
        ? updateCourse({ id: course.id, updateCourseRequest: request }).unwrap()
        : createCourse({
            createCourseRequest: { ...request, duration: values.duration.trim() || presets.duration },
          }).unwrap();
    },
    onSaved({ status }) {
      const note = status === 'in_review' ? text.createdInReview : text.createdAsDraft;
      toasts.success(t(course ? text.updated : text.created), course ? undefined : t(note));
      return onSaved();
    },
    loadNewer: course && (async () => courseValues(await loadCourse({ id: course.id }).unwrap(), t)),
  });
}
