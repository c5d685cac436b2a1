import {
  accountFields,
  billingFields,
  choiceRule,
  couponFields,
  courseFields,
  definePhrases,
  intakeFields,
  integerRule,
  ORDER_CONCERNS,
  ORDER_STATUSES,
  paymentFields,
  termFields,
  type CardExpiry,
  type MinorUnits,
  type OrderConcern,
  type OrderStatus,
} from '@mirqat/domain';
import { DatedSearchQuery, Input, listLabels, NestedInput, ReasonRequest } from '../../platform';
import { CompanyRequest } from '../zatca';

class CardDetailsRequest {
  @Input(paymentFields.number) number!: string;
  @Input(paymentFields.expiry) expiry!: CardExpiry;
  @Input(paymentFields.cvv) cvv!: string;
  @Input(paymentFields.holderName) holderName!: string;
}

class CustomerInfoRequest {
  @Input(accountFields.email, 'optional') email?: string;
  @Input(paymentFields.phone, 'optional') phone?: string;
}

const labels = definePhrases('orders', {
  concern: { ar: 'ما يحتاج إلى متابعة', en: 'Needs attention' },
  gatewayStatus: { ar: 'ردّ بوابة الدفع', en: 'The gateway’s answer' },
});

export class PriceQuery {
  @Input(couponFields.code, 'optional') couponCode?: string;
}

export class CoursePriceQuery extends PriceQuery {
  @Input(intakeFields.id, 'optional') intakeId?: number;
}

/** How to pay. Something free needs no card. */
export class PaymentRequest extends PriceQuery {
  /** From the gateway's own token call. */
  @Input(paymentFields.token, 'optional') paymentToken?: string;
  /** For the sandbox gateway only. */
  @NestedInput(CardDetailsRequest) cardDetails?: CardDetailsRequest;
  @NestedInput(CustomerInfoRequest) customerInfo?: CustomerInfoRequest;
  /** For a standard tax invoice in a company's name. A free order has no invoice, and ignores it. */
  @NestedInput(CompanyRequest) company?: CompanyRequest;
  /** The amount that the buyer was shown. If the price is now another, nothing is charged. */
  @Input(paymentFields.expectedAmount, 'optional') expectedAmount?: MinorUnits;
}

export class PurchaseCourseRequest extends PaymentRequest {
  @Input(courseFields.id) courseId!: number;
  /** For a course that runs in intakes. Left out, it is the only open one. */
  @Input(intakeFields.id, 'optional') intakeId?: number;
  /** The `accessTerm` that the buyer was shown, or `lifetime`. If the course now sells another, nothing is charged. */
  @Input(termFields.expectedTerm, 'optional') expectedTerm?: string;
  /** The `startsAt` of the intake that the buyer was shown, or `self-paced`. A seat in one that starts at another time is not sold. */
  @Input(intakeFields.expectedStart, 'optional') expectedStart?: string;
  /** To renew early, the moment at which the buyer's access now ends. Sent a second time, it no longer matches. */
  @Input(termFields.renewsFrom, 'optional') renewsFrom?: string;
}

export class TokenRefusalRequest {
  /** The HTTP status of the gateway's answer to the browser's token call. */
  @Input({ label: labels.gatewayStatus, rule: integerRule(400, 499) }) gatewayStatus!: number;
}

export class RefundOrderRequest extends ReasonRequest {
  /** Without it, the whole order. */
  @Input(billingFields.amount, 'optional') amount?: MinorUnits;
}

export class OrderListQuery extends DatedSearchQuery {
  @Input({ label: labels.concern, rule: choiceRule(ORDER_CONCERNS) }, 'optional') concern?: OrderConcern;
  @Input({ label: listLabels.status, rule: choiceRule(ORDER_STATUSES) }, 'optional') status?: OrderStatus;
  @Input(courseFields.id, 'optional') courseId?: number;
}
