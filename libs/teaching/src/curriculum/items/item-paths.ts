import { coursePath } from '../../courses/with-course';
import { editLessonPath } from '../../lessons/lesson-parts';
import type { Item } from '../rows';

export const curriculumPath = (courseId: number): string => `${coursePath(courseId)}/lessons`;

export const rulesPath = (courseId: number, item: Item): string => `${curriculumPath(courseId)}?rules=${item.id}`;

/** A lesson and an assignment are edited on pages of their own, and the other kinds in a dialog over the list. */
export function editItemPath(courseId: number, { id, kind, subjectId }: Item): string {
  if (kind === 'lesson') return editLessonPath(subjectId);
  return kind === 'assignment' ? `/teacher/assignments/${subjectId}/edit` : `${curriculumPath(courseId)}?edit=${id}`;
}
