import type { PayoutResponse } from '@mirqat/api-client';
import { definePhrases, payoutStopText, type PayoutStatus } from '@mirqat/domain';
import { Ltr, StatusChip, useLocale, UserText, type Tone } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

export const payoutStatusNames = definePhrases<PayoutStatus>('payoutStatuses', {
  requested: { ar: 'قيد المراجعة', en: 'Requested' },
  approved: { ar: 'معتمد للتحويل', en: 'Approved' },
  paid: { ar: 'حُوّل', en: 'Paid' },
  failed: { ar: 'لم يتم', en: 'Failed' },
});

const text = definePhrases('payoutState', { exported: { ar: 'في ملف البنك', en: 'In a bank file' } });

const TONES: Record<PayoutStatus, Tone> = {
  requested: 'warning',
  approved: 'warning',
  paid: 'success',
  failed: 'error',
};

/** With the bank's reference, or the reason that it failed. */
export function PayoutState({ payout: { status, note, stop, batchId } }: { payout: PayoutResponse }): ReactNode {
  const { t } = useLocale();
  const name = status === 'approved' && batchId !== null ? text.exported : payoutStatusNames[status];
  return (
    <>
      <StatusChip tone={TONES[status]}>{t(name)}</StatusChip>
      {(stop ?? note) && (
        <Typography variant="body2" color="textSecondary" sx={{ maxWidth: 280 }}>
          {stop ? t(payoutStopText[stop]) : <UserText>{note ?? ''}</UserText>}
        </Typography>
      )}
    </>
  );
}

export function Iban({ children }: { children: string }): ReactNode {
  return <Ltr>{children.replace(/.{4}(?=.)/g, '$& ')}</Ltr>;
}
