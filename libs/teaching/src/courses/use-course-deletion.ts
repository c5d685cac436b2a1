import { useDeleteCourseMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import type { Deletion } from '../forms/delete-button';
import { text } from './text';

export function useCourseDeletion({ id, approvedAt }: ManagedCourseResponse): Deletion {
  const { t } = useLocale();
  const [deleteCourse] = useDeleteCourseMutation();
  return {
    title: t(text.deleteCourse),
    consequence: t(approvedAt ? text.deleteSold : text.deleteDraft),
    done: t(text.deleted),
    remove: () => deleteCourse({ id }).unwrap(),
  };
}
