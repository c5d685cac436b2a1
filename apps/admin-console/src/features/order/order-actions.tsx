import {
  useDeclineRefundMutation,
  useRefundOrderMutation,
  useRetryRefundMutation,
  useSettleOrderMutation,
  type OrderFileResponse,
} from '@mirqat/api-client';
import { billingFields, reasonField } from '@mirqat/domain';
import { ConfirmDialog, FormDialog, ReasonDialog, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function RefundDialog({
  order: { id, amount },
  onClose,
}: {
  order: OrderFileResponse;
  onClose: () => void;
}): ReactNode {
  const { t, format } = useLocale();
  const [refund] = useRefundOrderMutation();
  const form = useApiForm({
    draftKey: `refund.${id}`,
    defaultValues: { amount: amount.toFixed(2), reason: '' },
    submit: (refundOrderRequest) => refund({ id, refundOrderRequest }).unwrap().then(onClose),
  });
  return (
    <FormDialog form={form} isDestructive title={t(text.refund)} submitLabel={t(text.sendRefund)} onClose={onClose}>
      <Typography color="textSecondary">{t(text.refundConsequence)}</Typography>
      <TextInput
        control={form.control}
        name="amount"
        field={billingFields.amount}
        inputMode="decimal"
        endAdornment={format.currencySign}
      />
      <TextInput control={form.control} name="reason" field={reasonField} rows={2} hint={t(text.reasonHint)} />
    </FormDialog>
  );
}

export function OrderActions({ order }: { order: OrderFileResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [[settle, { isLoading }], [decline]] = [useSettleOrderMutation(), useDeclineRefundMutation()];
  const [retry] = useRetryRefundMutation();
  const [open, setOpen] = useState<'refund' | 'retry' | 'decline' | null>(null);
  const close = (): void => setOpen(null);
  const { id } = order;
  return (
    <>
      {order.gatewayPaymentId && (
        <Button
          loading={isLoading}
          onClick={() =>
            void settle({ id })
              .unwrap()
              .then(() => toasts.success(t(text.settled)), toasts.failure)
          }
        >
          {t(text.settle)}
        </Button>
      )}
      {order.refundRequest === 'open' && (
        <Button variant="outlined" onClick={() => setOpen('decline')}>
          {t(text.decline)}
        </Button>
      )}
      {order.isRefundable && (
        <Button variant="contained" color="error" onClick={() => setOpen('refund')}>
          {t(text.refund)}
        </Button>
      )}
      {order.canRetryRefund && (
        <Button variant="contained" onClick={() => setOpen('retry')}>
          {t(text.retryRefund)}
        </Button>
      )}
      {open === 'retry' && (
        <ConfirmDialog
          title={t(text.retryRefund)}
          consequence={t(text.retryConsequence)}
          confirmLabel={t(text.sendRefund)}
          onConfirm={() => retry({ id }).unwrap()}
          onClose={close}
        />
      )}
      {open === 'refund' && <RefundDialog order={order} onClose={close} />}
      {open === 'decline' && (
        <ReasonDialog
          title={t(text.decline)}
          consequence={t(text.declineConsequence)}
          submitLabel={t(text.decline)}
          draftKey={`decline.${id}`}
          onSubmit={(reasonRequest) => decline({ id, reasonRequest }).unwrap()}
          onClose={close}
        />
      )}
    </>
  );
}
