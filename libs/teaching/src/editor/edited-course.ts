import type { TaughtCourseResponse } from '@mirqat/api-client';
import { useOutletContext } from 'react-router-dom';
import type { CourseFormState } from '../courses/use-course-form';

/** What the editor gives the page under its tabs. */
export interface EditorContext {
  course: TaughtCourseResponse;
  form: CourseFormState;
}

export const useEditor = (): EditorContext => useOutletContext<EditorContext>();

export const useEditedCourse = (): TaughtCourseResponse => useEditor().course;
