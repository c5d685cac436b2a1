import { toDecimal } from '@mirqat/domain';
import { Output } from '../../../platform';
import { paymentErrors } from '../payments.errors';
import type { SandboxPayment } from './sandbox-payment.entity';

export class SandboxChallengeResponse {
  @Output() isPending!: boolean;
  @Output() amount!: number;
  @Output() cardLastFour!: string;
  @Output() returnUrl!: string;
}

export function presentChallenge(payment: SandboxPayment | null): SandboxChallengeResponse {
  if (!payment) throw paymentErrors.ORDER_NOT_FOUND();
  const { status, amount, cardLastFour, returnUrl } = payment;
  return { isPending: status === 'pending', amount: toDecimal(amount), cardLastFour, returnUrl };
}
