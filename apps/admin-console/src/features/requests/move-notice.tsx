import type { ManagedRequestResponse } from '@mirqat/api-client';
import { isRequestOpen } from '@mirqat/app-shell';
import { fullName, isolate, type RequestStatus } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

const notice = (severity: AlertColor, message: string): ReactNode => (
  <Alert severity={severity} role="note">
    {message}
  </Alert>
);

/** What moving a quoted request to `status` does to its money, or why it will be refused. */
export function MoveNotice({ request, status }: { request: ManagedRequestResponse; status: RequestStatus }): ReactNode {
  const { t, format } = useLocale();
  const { quote, refundedAmount, assignee, isDelivered, isRevising } = request;
  if (!quote || status === request.status) return null;
  if (status === 'cancelled' && quote.status === 'paid') {
    if (refundedAmount === 0) return notice('warning', t(text.cancelRefunds, { amount: format.money(quote.amount) }));
    const [refunded, kept] = [format.money(refundedAmount), format.money(quote.amount - refundedAmount)];
    return notice('warning', t(text.cancelKeeps, { refunded, kept }));
  }
  if (status !== 'completed' || !isRequestOpen(request)) return null;
  if (quote.status !== 'paid') return notice('warning', t(text.completeUnpaid));
  if (!isDelivered) return notice('warning', t(isRevising ? text.completeRevising : text.completeUndelivered));
  return assignee && notice('info', t(text.completePays, { name: isolate(fullName(assignee)) }));
}
