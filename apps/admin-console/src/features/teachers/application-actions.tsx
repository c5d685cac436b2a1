import { useApproveTeacherMutation, type ApplicationResponse } from '@mirqat/api-client';
import { useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ApplicationDialog, RejectDialog } from './application-dialog';
import { text } from './text';

/** Decides an application from a row of a table. */
export function ApplicationActions({ application }: { application: ApplicationResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [approveTeacher, { isLoading }] = useApproveTeacherMutation();
  const [open, setOpen] = useState<'details' | 'reject' | null>(null);
  const close = (): void => setOpen(null);
  async function approve(): Promise<void> {
    const { error } = await approveTeacher({ userId: application.userId });
    if (error) toasts.failure(error);
    else toasts.success(t(words.succeeded), t(text.approved));
  }
  return (
    <>
      {application.status === 'pending' && (
        <>
          <Button size="small" variant="contained" loading={isLoading} onClick={() => void approve()}>
            {t(text.approve)}
          </Button>
          <Button size="small" color="error" disabled={isLoading} onClick={() => setOpen('reject')}>
            {t(text.reject)}
          </Button>
        </>
      )}
      <Button size="small" onClick={() => setOpen('details')}>
        {t(text.details)}
      </Button>
      {open === 'details' && <ApplicationDialog application={application} onClose={close} />}
      {open === 'reject' && <RejectDialog application={application} onClose={close} onCancel={close} />}
    </>
  );
}
