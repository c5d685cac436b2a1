import {
  useApprovePayoutMutation,
  useMarkPayoutFailedMutation,
  useMarkPayoutPaidMutation,
  type PayoutResponse,
} from '@mirqat/api-client';
import { billingFields } from '@mirqat/domain';
import { ConfirmDialog, FormDialog, ReasonDialog, TextInput, useApiForm, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function PaidDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [markPaid] = useMarkPayoutPaidMutation();
  const form = useApiForm({
    defaultValues: { reference: '' },
    submit: (markPaidRequest) => markPaid({ id, markPaidRequest }).unwrap().then(onClose),
  });
  return (
    <FormDialog form={form} title={t(text.paid)} submitLabel={t(text.confirm)} onClose={onClose}>
      <TextInput control={form.control} name="reference" field={billingFields.reference} isLtr isOptional />
    </FormDialog>
  );
}

export function PayoutActions({
  payout: { id, status, amount, batchId, accountChangedAt },
}: {
  payout: PayoutResponse;
}): ReactNode {
  const { t, format } = useLocale();
  const [[approve], [fail]] = [useApprovePayoutMutation(), useMarkPayoutFailedMutation()];
  const [open, setOpen] = useState<'approve' | 'paid' | 'failed' | null>(null);
  const close = (): void => setOpen(null);
  const next = status === 'requested' ? 'approve' : 'paid';
  const failLabel = t(batchId === null ? text.decline : text.failed);
  if (status === 'failed') return null;
  return (
    <>
      {(status === 'requested' || (status === 'approved' && batchId !== null)) && (
        <Button size="small" variant="contained" onClick={() => setOpen(next)}>
          {t(text[next])}
        </Button>
      )}{' '}
      <Button size="small" color="error" onClick={() => setOpen('failed')}>
        {failLabel}
      </Button>
      {open === 'approve' && (
        <ConfirmDialog
          title={t(text.approve)}
          consequence={t(text.approveConsequence, {
            amount: format.money(amount),
            date: format.dateTime(accountChangedAt),
          })}
          confirmLabel={t(text.confirm)}
          onConfirm={() => approve({ id }).unwrap()}
          onClose={close}
        />
      )}
      {open === 'paid' && <PaidDialog id={id} onClose={close} />}
      {open === 'failed' && (
        <ReasonDialog
          isDestructive
          title={failLabel}
          consequence={t(batchId === null ? text.failedConsequence : text.failedAfterExport)}
          submitLabel={t(text.confirm)}
          draftKey={`payout.${id}`}
          onSubmit={(reasonRequest) => fail({ id, reasonRequest }).unwrap()}
          onClose={close}
        />
      )}
    </>
  );
}
