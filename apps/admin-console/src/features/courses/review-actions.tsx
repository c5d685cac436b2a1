import { useApproveCourseMutation, useRejectCourseMutation } from '@mirqat/api-client';
import { reasonField } from '@mirqat/domain';
import { FormDialog, TextInput, useApiForm, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function RequestChangesDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [rejectCourse] = useRejectCourseMutation();
  const form = useApiForm({
    defaultValues: { reason: '' },
    async submit(rejectCourseRequest) {
      await rejectCourse({ id, rejectCourseRequest }).unwrap();
      toasts.success(t(words.succeeded), t(text.changesRequested));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(text.requestChanges)} submitLabel={t(text.send)} onClose={onClose}>
      <TextInput control={form.control} name="reason" field={reasonField} rows={4} hint={t(text.changesHint)} />
    </FormDialog>
  );
}

export function ReviewActions({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [approveCourse, { isLoading }] = useApproveCourseMutation();
  const [isAsking, setIsAsking] = useState(false);
  async function approve(): Promise<void> {
    const { error } = await approveCourse({ id });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.approved));
  }
  return (
    <>
      <Button variant="contained" color="secondary" loading={isLoading} onClick={() => void approve()}>
        {t(text.approve)}
      </Button>
      <Button variant="outlined" disabled={isLoading} onClick={() => setIsAsking(true)}>
        {t(text.requestChanges)}
      </Button>
      {isAsking && <RequestChangesDialog id={id} onClose={() => setIsAsking(false)} />}
    </>
  );
}
