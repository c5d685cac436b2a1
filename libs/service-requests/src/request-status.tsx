import type { ServiceRequestResponse } from '@mirqat/api-client';
import { definePhrases, type RequestStatus } from '@mirqat/domain';
import { StatusChip, useLocale, type Tone } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

export const requestStatusNames = definePhrases<RequestStatus>('requestStatuses', {
  pending: { ar: 'في الانتظار', en: 'Waiting' },
  in_progress: { ar: 'قيد التنفيذ', en: 'In progress' },
  completed: { ar: 'مكتمل', en: 'Completed' },
  cancelled: { ar: 'ملغى', en: 'Cancelled' },
});

const stages = definePhrases('requestStages', {
  open: { ar: 'بانتظار الدفع', en: 'Awaiting payment' },
  declined: { ar: 'رُفض العرض', en: 'Quote declined' },
  paid: { ar: 'مدفوع', en: 'Paid' },
  revising: { ar: 'بانتظار التعديل', en: 'Revision due' },
  delivered: { ar: 'سُلّم', en: 'Delivered' },
  refundAsked: { ar: 'طُلب استرداده', en: 'Refund requested' },
});

const TONES: Record<RequestStatus, Tone> = {
  pending: 'warning',
  in_progress: 'warning',
  completed: 'success',
  cancelled: 'neutral',
};

export const isRequestOpen = ({ status }: ServiceRequestResponse): boolean =>
  status === 'pending' || status === 'in_progress';

type Stage = keyof typeof stages;

const STAGE_TONES: Partial<Record<Stage, Tone>> = { paid: 'success', revising: 'error', refundAsked: 'error' };

function stagesOf(request: ServiceRequestResponse): Stage[] {
  const quoteStatus = request.quote?.status;
  const refund: Stage[] = request.isRefundRequested ? ['refundAsked'] : [];
  if (!isRequestOpen(request)) return refund;
  if (quoteStatus === 'open' || quoteStatus === 'declined') return [quoteStatus];
  const holds = { paid: quoteStatus === 'paid', revising: request.isRevising, delivered: request.isDelivered };
  return [...(['paid', 'revising', 'delivered'] as const).filter((stage) => holds[stage]), ...refund];
}

/** A service request's status, and what it is waiting for. */
export function RequestStatusChip({ request }: { request: ServiceRequestResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack component="span" direction="row" sx={{ flexWrap: 'wrap', gap: 0.75 }}>
      <StatusChip tone={TONES[request.status]}>{t(requestStatusNames[request.status])}</StatusChip>
      {stagesOf(request).map((stage) => (
        <StatusChip key={stage} tone={STAGE_TONES[stage] ?? 'neutral'}>
          {t(stages[stage])}
        </StatusChip>
      ))}
    </Stack>
  );
}
