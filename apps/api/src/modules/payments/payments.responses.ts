import {
  CURRENCIES,
  definePhrases,
  ORDER_FLAGS,
  ORDER_STATUSES,
  splitSale,
  sumOf,
  toDecimal,
  type Currency,
  type Language,
  type OrderFlag,
  type OrderStatus,
  type Phrase,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, say } from '../../platform';
import { titlesOfLines } from '../invoices';
import { CompanyResponse } from '../zatca';
import { ContactResponse, presentContact } from '../users';
import type { Pricing } from './checkout/pricing.service';
import { declineReasons } from './gateway/decline-reasons';
import { soleOwnLineOf, type Order, type OrderWithLines } from './orders/order.entities';
import {
  canRequestRefund,
  REFUND_REQUEST_STATES,
  refundRequestOf,
  type RefundRequestState,
} from './refunds/refund-rules';

const outcomes = definePhrases('orderOutcomes', {
  paid: { ar: 'تم الدفع بنجاح', en: 'Payment succeeded' },
  free: { ar: 'تم التسجيل بنجاح', en: 'You are enrolled' },
  refunded: { ar: 'أُعيد المبلغ', en: 'The payment was refunded' },
  requestClosed: {
    ar: 'أُغلق طلب الخدمة قبل اكتمال الدفع.',
    en: 'The service request was closed before the payment finished.',
  },
  returning: { ar: 'سيُعاد المبلغ إلى بطاقتك.', en: 'The money is being returned to your card.' },
  returned: { ar: 'أعدنا المبلغ إلى بطاقتك.', en: 'We sent the money back to your card.' },
  revoked: { ar: 'أُلغي التسجيل', en: 'The enrolment was ended' },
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
  /** Why its payment is sent back instead of buying anything. */
  @ChoiceOutput(ORDER_FLAGS, { nullable: true }) flag!: OrderFlag | null;
  /** Its buyer gave up its challenge, and it took no money. */
  @Output() isCancelled!: boolean;
  @NullableOutput(Number) courseId!: number | null;
  /** The intake in which it takes a seat. */
  @NullableOutput(Number) intakeId!: number | null;
  /** The storefront's page on which it is paid. */
  @Output() paymentPath!: string;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() amount!: number;
  @ChoiceOutput(CURRENCIES) currency!: Currency;
  @Output() discount!: number;
  @NullableOutput(String) couponCode!: string | null;
  @Output() refundedAmount!: number;
  /** The company to which it is invoiced. */
  @NullableOutput(CompanyResponse) company!: CompanyResponse | null;
  /** Whether it has a receipt or an invoice. */
  @Output() hasDocument!: boolean;
  /** Set while the buyer can ask for a refund. */
  @NullableOutput(Date) refundableUntil!: Date | null;
  @ChoiceOutput(REFUND_REQUEST_STATES, { nullable: true }) refundRequest!: RefundRequestState | null;
  @NullableOutput(String) refundReason!: string | null;
  @NullableOutput(String) refundRejection!: string | null;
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

export class PriceResponse {
  /** What would be charged, with VAT. */
  @Output() amount!: number;
  @Output() discount!: number;
  @NullableOutput(String) couponCode!: string | null;
  @Output() vat!: number;
  @Output() vatPercent!: number;
}

export class CoursePriceResponse extends PriceResponse {
  /** The intake in which it would take a seat. */
  @NullableOutput(Number) intakeId!: number | null;
  /** Null for life. Send it back as `expectedTerm`. */
  @NullableOutput(String) accessTerm!: string | null;
  /** When access would end if it were bought now. */
  @NullableOutput(Date) accessEndsAt!: Date | null;
  /** When the access that it would extend ends. Send it back as `renewsFrom`. */
  @NullableOutput(Date) renewsFrom!: Date | null;
}

class CardTokensResponse {
  @Output() url!: string;
  @Output() publishableKey!: string;
}

export class CheckoutOptionsResponse {
  @Output() gateway!: string;
  @Output() isTest!: boolean;
  /** Where the browser exchanges a card for a `paymentToken`. Null when the gateway is the sandbox. */
  @NullableOutput(CardTokensResponse) tokens!: CardTokensResponse | null;
}

export function presentPrice({ amount, couponCode, vatPercent, lines }: Pricing): PriceResponse {
  return {
    amount: toDecimal(amount),
    discount: toDecimal(sumOf(lines.map(({ discount }) => discount))),
    couponCode,
    vat: toDecimal(sumOf(lines.map((line) => splitSale(line.amount, line).vat))),
    vatPercent,
  };
}

/** Only a course or a quote for oneself has a page of its own. */
export function paymentPathOf(order: OrderWithLines): string {
  const line = soleOwnLineOf(order);
  if (!line) return '/orders';
  return `${line.subjectType === 'course' ? '/course' : '/services/requests'}/${line.subjectId}/payment`;
}

function messageOf(order: OrderWithLines, language: Language): string {
  const { flag, status, lines } = order;
  if (!flag) return say(language, outcomeOf(order));
  const isOfQuotes = lines.every(({ subjectType }) => subjectType === 'quote');
  const cause = flag === 'undeliverable' && isOfQuotes ? outcomes.requestClosed : declineReasons[flag];
  return `${say(language, cause)} ${say(language, status === 'refunded' ? outcomes.returned : outcomes.returning)}`;
}

function outcomeOf({ status, amount, challengeUrl, declineReason }: Order): Phrase {
  if (status === 'failed') return declineReasons[declineReason ?? 'unspecified'];
  if (status === 'pending') return challengeUrl ? outcomes.challenged : outcomes.unknown;
  if (amount > 0) return outcomes[status];
  return status === 'paid' ? outcomes.free : outcomes.revoked;
}

export function presentOrder(order: OrderWithLines, language: Language, now: Date): OrderResponse {
  const { id, transactionId, status, lines, currency, cardLastFour, createdAt, paidAt } = order;
  return {
    id,
    transactionId,
    status,
    message: messageOf(order, language),
    flag: order.flag,
    isCancelled: order.declineReason === 'cancelled',
    courseId: lines.length === 1 ? (lines[0]?.courseId ?? null) : null,
    intakeId: lines.length === 1 ? (lines[0]?.intakeId ?? null) : null,
    paymentPath: paymentPathOf(order),
    ...titlesOfLines(lines),
    amount: toDecimal(order.amount),
    currency,
    discount: toDecimal(order.discount),
    couponCode: order.couponCode,
    refundedAmount: toDecimal(order.refundedAmount),
    company: order.company,
    hasDocument: paidAt !== null && order.amount > 0 && order.flag === null,
    refundableUntil: canRequestRefund(order, now) ? order.refundableUntil : null,
    refundRequest: refundRequestOf(order),
    refundReason: order.refundReason,
    refundRejection: order.refundRejection,
    cardLastFour,
    redirectUrl: order.challengeUrl,
    createdAt,
    paidAt,
  };
}

export function presentOrderWithBuyer(order: OrderWithLines, language: Language, now: Date): OrderWithBuyerResponse {
  return {
    ...presentOrder(order, language, now),
    redirectUrl: null,
    buyer: presentContact(order.buyer),
  };
}

export function presentPurchase(order: OrderWithLines, language: Language, now: Date): PurchaseResponse {
  return { success: order.status === 'paid', ...presentOrder(order, language, now) };
}
