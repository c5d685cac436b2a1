import { useReportContentMutation, type ReportContentRequest } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { reportFields as fields, type ReportReason } from '@mirqat/domain';
import { FormDialog, optionsFrom, SelectInput, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { reportReasonNames, text } from './text';

export type Reported = Pick<ReportContentRequest, 'subject' | 'subjectId'>;

export default function ReportDialog({ onClose, ...reported }: Reported & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const noticeText = useNoticeText();
  const toasts = useToasts();
  const [report] = useReportContentMutation();
  const form = useApiForm({
    defaultValues: { reason: '', details: '' },
    async submit({ reason, details }) {
      await report({ reportContentRequest: { ...reported, reason: reason as ReportReason, details } }).unwrap();
      toasts.success(noticeText(text.sent, text.sentUntold));
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog form={form} title={t(text.title)} submitLabel={t(text.send)} onClose={onClose}>
      <SelectInput control={control} name="reason" field={fields.reason} options={optionsFrom(reportReasonNames, t)} />
      <TextInput control={control} name="details" field={fields.details} rows={3} hint={t(text.hint)} isOptional />
    </FormDialog>
  );
}
