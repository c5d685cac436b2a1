import { z } from 'zod';
import type { GatewayPayment } from '../gateway/payment-gateway';
import { declineReasonOf } from './moyasar-declines';

const ourId = z.coerce.number().pipe(z.int32());

/** The parts of Moyasar's payment object that are read. */
export const moyasarPayment = z.object({
  id: z.string(),
  status: z.string(),
  amount: z.int(),
  refunded: z.int().nullish(),
  currency: z.string(),
  created_at: z.iso.datetime({ offset: true }).nullish().catch(null),
  callback_url: z.string().nullish(),
  description: z.string().nullish(),
  metadata: z
    .object({ order_number: z.string(), subject_type: z.string(), subject_id: ourId, buyer_id: ourId })
    .nullish()
    .catch(null),
  source: z
    .object({ number: z.string().nullish(), message: z.string().nullish(), transaction_url: z.string().nullish() })
    .nullish(),
});

export const moyasarPage = z.object({
  payments: z.array(moyasarPayment),
  meta: z.object({ next_page: z.int().nullish() }),
});

/** We count hundredths in every currency, while Moyasar counts a dinar in thousandths. */
export const unitsPerHundredth = (currency: string): number => (currency === 'KWD' ? 10 : 1);

const TAKEN = ['paid', 'captured', 'refunded', 'voided'];
const ENDED = ['failed', 'expired', 'verified'];

function statusOf(status: string): GatewayPayment['status'] {
  if (TAKEN.includes(status)) return 'paid';
  // An unknown status is not paid, and is not given up on either.
  return ENDED.includes(status) ? 'failed' : 'pending';
}

export function readPayment({
  id,
  amount,
  refunded,
  currency,
  source,
  ...payment
}: z.infer<typeof moyasarPayment>): GatewayPayment {
  const status = statusOf(payment.status);
  const units = unitsPerHundredth(currency);
  const challengeUrl = source?.transaction_url ?? '';
  return {
    id,
    status,
    amount: Math.round(amount / units),
    refunded: Math.round((payment.status === 'voided' ? amount : (refunded ?? 0)) / units),
    currency,
    challengeUrl: status === 'pending' && /^https?:\/\//.test(challengeUrl) ? challengeUrl : null,
    declineReason: status === 'failed' ? declineReasonOf(source?.message ?? payment.status) : null,
    cardLastFour: /\d{4}$/.exec(source?.number ?? '')?.[0] ?? null,
    origin: {
      createdAt: payment.created_at ? new Date(payment.created_at) : null,
      returnUrl: payment.callback_url ?? null,
      description: payment.description,
      transactionId: payment.metadata?.order_number,
      buyerId: payment.metadata?.buyer_id,
      courseId: payment.metadata?.subject_type === 'course' ? payment.metadata.subject_id : undefined,
    },
  };
}
