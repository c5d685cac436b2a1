import {
  accountFields,
  choiceRule,
  courseFields,
  ORDER_STATUSES,
  paymentFields,
  type CardExpiry,
  type MinorUnits,
  type OrderStatus,
} from '@mirqat/domain';
import { Input, listLabels, NestedInput, PageQuery } from '../../platform';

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

/** How to pay. Something free needs none of it. */
export class PaymentRequest {
  @NestedInput(CardDetailsRequest) cardDetails?: CardDetailsRequest;
  @NestedInput(CustomerInfoRequest) customerInfo?: CustomerInfoRequest;
  /** The amount that the buyer was shown. If the price is now another, nothing is charged. */
  @Input(paymentFields.expectedAmount, 'optional') expectedAmount?: MinorUnits;
}

export class PurchaseCourseRequest extends PaymentRequest {
  @Input(courseFields.id) courseId!: number;
}

export class OrderListQuery extends PageQuery {
  @Input({ label: listLabels.status, rule: choiceRule(ORDER_STATUSES) }, 'optional') status?: OrderStatus;
  @Input(courseFields.id, 'optional') courseId?: number;
}
