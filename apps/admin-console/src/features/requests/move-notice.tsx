import type { ManagedRequestResponse } from '@mirqat/api-client';
import { fullName, isolate, MOST_REOPENINGS, REVISION_DAYS, type RequestStatus } from '@mirqat/domain';
import { isRequestOpen } from '@mirqat/service-requests';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

const notice = (severity: AlertColor, message: string): ReactNode => (
  <Alert severity={severity} role="note">
    {message}
  </Alert>
);

/** What moving a request to `status` does to its money and its student, or why it will be refused. */
export function MoveNotice({ request, status }: { request: ManagedRequestResponse; status: RequestStatus }): ReactNode {
  const { t, format } = useLocale();
  const { quote, refundedAmount, assignee, isDelivered, isRevising, isShareGranted, isRefundRequested, reopenings } =
    request;
  if (status === request.status) return null;
  if (status === 'cancelled' && quote?.status === 'paid') {
    if (refundedAmount === 0) return notice('warning', t(text.cancelRefunds, { amount: format.money(quote.amount) }));
    const [refunded, kept] = [format.money(refundedAmount), format.money(quote.amount - refundedAmount)];
    return notice('warning', t(text.cancelKeeps, { refunded, kept }));
  }
  if (status !== 'completed' || (quote && !isRequestOpen(request))) return null;
  if (quote && quote.status !== 'paid') return notice('warning', t(text.completeUnpaid));
  if (quote && !isDelivered) return notice('warning', t(isRevising ? text.completeRevising : text.completeUndelivered));
  const effects = [
    quote && assignee && !isShareGranted && t(text.completePays, { name: isolate(fullName(assignee)) }),
    reopenings < MOST_REOPENINGS ? t(text.completeRevisable, { days: REVISION_DAYS }) : t(text.completeFinal),
    isRefundRequested && t(text.completeRefundAsked),
  ];
  return notice(isRefundRequested ? 'warning' : 'info', effects.filter(Boolean).join(' '));
}
