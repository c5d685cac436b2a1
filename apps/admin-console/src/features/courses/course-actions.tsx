import {
  useDeleteAnyCourseMutation,
  useListManagedCategoriesQuery,
  useUpdateAnyCourseMutation,
  type ManagedCourseResponse,
} from '@mirqat/api-client';
import {
  ConfirmDialog,
  FormDialog,
  isolate,
  LabelledSwitch,
  QueryView,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Dialog, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { CourseDialog } from './course-dialog';
import { text } from './management-text';
import { TeacherPicker } from './pickers';

interface Props {
  course: ManagedCourseResponse;
  onClose: () => void;
}

/** The form starts on a category, so it waits for them. */
export function EditCourseDialog({ course, onClose }: Partial<Props> & Pick<Props, 'onClose'>): ReactNode {
  const categories = useListManagedCategoriesQuery();
  if (categories.data) return <CourseDialog course={course} categories={categories.data} onClose={onClose} />;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <QueryView query={categories}>{() => null}</QueryView>
    </Dialog>
  );
}

export function DeleteCourseDialog({ course, onClose, onDeleted }: Props & { onDeleted?: () => void }): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [deleteCourse] = useDeleteAnyCourseMutation();
  async function remove(): Promise<void> {
    await deleteCourse({ id: course.id }).unwrap();
    toasts.success(t(words.succeeded), t(text.deleted));
    onDeleted?.();
  }
  return (
    <ConfirmDialog
      title={t(text.deleteNamed, { name: isolate(pick(course.titleAr, course.title)) })}
      consequence={t(course.approvedAt || course.enrollmentCount > 0 ? text.deleteArchives : text.deleteForGood)}
      confirmLabel={t(words.delete)}
      errorTitle={t(words.error)}
      isDestructive
      onConfirm={remove}
      onClose={onClose}
    />
  );
}

function MoveCourseDialog({ course, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updateCourse] = useUpdateAnyCourseMutation();
  const [isToPlatform, setIsToPlatform] = useState(false);
  const form = useApiForm({
    defaultValues: { teacherId: '' },
    async submit({ teacherId }) {
      const updateAnyCourseRequest = { teacherId: isToPlatform ? null : Number(teacherId) };
      await updateCourse({ id: course.id, updateAnyCourseRequest }).unwrap();
      toasts.success(t(words.succeeded), t(text.moved));
      onClose();
    },
  });
  function choosePlatform(isOn: boolean): void {
    form.methods.reset();
    setIsToPlatform(isOn);
  }
  return (
    <FormDialog
      form={form}
      title={t(text.move)}
      submitLabel={t(text.confirmMove)}
      errorTitle={t(words.error)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t(text.moveConsequence)}</Typography>
      {!isToPlatform && <TeacherPicker control={form.control} name="teacherId" />}
      {course.teacher && <LabelledSwitch label={t(text.toPlatform)} isOn={isToPlatform} onChange={choosePlatform} />}
    </FormDialog>
  );
}

/** Everything but the review's own decision, on a course's page. */
export function CourseActions({ course }: Pick<Props, 'course'>): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [updateCourse, { isLoading }] = useUpdateAnyCourseMutation();
  const [open, setOpen] = useState<'edit' | 'move' | 'delete' | null>(null);
  const dialog = { course, onClose: () => setOpen(null) };
  async function toggleListing(): Promise<void> {
    const { error } = await updateCourse({
      id: course.id,
      updateAnyCourseRequest: { isPublished: !course.isPublished },
    });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.updated));
  }
  return (
    <>
      {course.status !== 'in_review' && (
        <Button variant="outlined" loading={isLoading} onClick={() => void toggleListing()}>
          {t(course.isPublished ? text.unlist : text.list)}
        </Button>
      )}
      <Stack direction="row" sx={{ gap: 1, justifyContent: 'space-between' }}>
        <Button onClick={() => setOpen('edit')}>{t(words.edit)}</Button>
        <Button onClick={() => setOpen('move')}>{t(text.move)}</Button>
        {course.status !== 'archived' && (
          <Button color="error" onClick={() => setOpen('delete')}>
            {t(words.delete)}
          </Button>
        )}
      </Stack>
      {open === 'edit' && <EditCourseDialog {...dialog} />}
      {open === 'move' && <MoveCourseDialog {...dialog} />}
      {open === 'delete' && <DeleteCourseDialog {...dialog} onDeleted={() => void navigate('/admin/courses')} />}
    </>
  );
}
