import { useWriteToStudentMutation } from '@mirqat/api-client';
import { messageWords, useMessageForm } from '@mirqat/classroom';
import { StudentPicker, useTaughtCourseOptions } from '@mirqat/courses';
import { messageFields as fields, NO_COURSE } from '@mirqat/domain';
import { FormDialog, SelectInput, TextInput, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';

export function MessageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [write] = useWriteToStudentMutation();
  const form = useMessageForm({
    draftKey: 'message.new',
    defaultValues: { courseId: NO_COURSE, recipientId: '', subject: '', content: '' },
    async submit({ courseId, recipientId, ...words }) {
      const sendMessageRequest = { ...words, recipientId: Number(recipientId), courseId: Number(courseId) || null };
      await write({ sendMessageRequest }).unwrap();
      toasts.success(t(messageWords.sent));
      onClose();
    },
  });
  const { control } = form;
  const courses = [{ value: NO_COURSE, label: t(text.noCourse) }, ...(useTaughtCourseOptions() ?? [])];
  const courseId = Number(useWatch({ control, name: 'courseId' })) || undefined;

  return (
    <FormDialog
      form={form}
      title={t(text.newMessage)}
      submitLabel={t(messageWords.send)}
      errorTitle={t(messageWords.failed)}
      onClose={onClose}
    >
      <SelectInput control={control} name="courseId" field={fields.courseOrNone} options={courses} />
      <StudentPicker control={control} name="recipientId" field={fields.recipient} courseId={courseId} />
      <TextInput control={control} name="subject" field={fields.subject} isOptional />
      <TextInput control={control} name="content" field={fields.content} rows={5} />
    </FormDialog>
  );
}
