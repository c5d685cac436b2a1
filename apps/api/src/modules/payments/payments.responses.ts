import {
  CURRENCIES,
  definePhrases,
  ORDER_STATUSES,
  toDecimal,
  type Currency,
  type Language,
  type OrderStatus,
  type Phrase,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, say } from '../../platform';
import { ContactResponse, presentContact } from '../users';
import { declineReasons } from './gateway/decline-reasons';
import type { Order } from './order.entity';

const outcomes = definePhrases('orderOutcomes', {
  paid: { ar: 'تم الدفع بنجاح', en: 'Payment succeeded' },
  free: { ar: 'تم التسجيل بنجاح', en: 'You are enrolled' },
  refunded: { ar: 'أُعيد المبلغ', en: 'The payment was refunded' },
  challenged: { ar: 'أكمل التحقق لدى بنكك لإتمام الدفع', en: 'Finish your bank’s verification to pay' },
  unknown: {
    ar: 'ننتظر تأكيد الدفع من البنك. لا تدفع مرة أخرى.',
    en: 'We are waiting for the bank to confirm. Do not pay again.',
  },
});

export class OrderResponse {
  @Output() id!: number;
  @Output() transactionId!: string;
  @ChoiceOutput(ORDER_STATUSES) status!: OrderStatus;
  /** What happened, for the buyer to read. */
  @Output() message!: string;
  @NullableOutput(Number) courseId!: number | null;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() amount!: number;
  @ChoiceOutput(CURRENCIES) currency!: Currency;
  @NullableOutput(String) cardLastFour!: string | null;
  /** Where to send the browser for 3-D Secure. */
  @NullableOutput(String) redirectUrl!: string | null;
  @Output() createdAt!: Date;
  @NullableOutput(Date) paidAt!: Date | null;
}

export class PurchaseResponse extends OrderResponse {
  @Output() success!: boolean;
}

export class OrderWithBuyerResponse extends OrderResponse {
  @Output() buyer!: ContactResponse;
}

export class CheckoutOptionsResponse {
  @Output() gateway!: string;
  @Output() isTest!: boolean;
}

function outcomeOf({ status, amount, challengeUrl, declineReason }: Order): Phrase {
  if (status === 'failed') return declineReasons[declineReason ?? 'unspecified'];
  if (status === 'pending') return challengeUrl ? outcomes.challenged : outcomes.unknown;
  return amount === 0 ? outcomes.free : outcomes[status];
}

export function presentOrder(order: Order, language: Language): OrderResponse {
  const { id, transactionId, status, courseId, title, titleAr, currency, cardLastFour, createdAt, paidAt } = order;
  return {
    id,
    transactionId,
    status,
    message: say(language, outcomeOf(order)),
    courseId,
    title,
    titleAr,
    amount: toDecimal(order.amount),
    currency,
    cardLastFour,
    redirectUrl: order.challengeUrl,
    createdAt,
    paidAt,
  };
}

export function presentOrderWithBuyer(order: Order, language: Language): OrderWithBuyerResponse {
  return { ...presentOrder(order, language), redirectUrl: null, buyer: presentContact(order.buyer) };
}
