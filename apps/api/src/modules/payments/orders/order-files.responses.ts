import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { DocumentResponse } from '../../invoices';
import { PersonResponse } from '../../users';
import { OrderWithBuyerResponse } from '../payments.responses';
import { REFUND_STATUSES, type RefundStatus } from '../refunds/refund.entity';

class RefundResponse {
  @Output() id!: number;
  @Output() amount!: number;
  @NullableOutput(String) reason!: string | null;
  @ChoiceOutput(REFUND_STATUSES) status!: RefundStatus;
  @NullableOutput(String) failure!: string | null;
  @Output() createdAt!: Date;
}

export class OrderEventResponse {
  @Output() id!: number;
  /** Such as `order.paid`. */
  @Output() action!: string;
  /** Null when the system acted. */
  @NullableOutput(PersonResponse) actor!: PersonResponse | null;
  @NullableOutput(Number) amount!: number | null;
  @Output() createdAt!: Date;
}

export class OrderFileResponse extends OrderWithBuyerResponse {
  @NullableOutput(String) gatewayPaymentId!: string | null;
  @NullableOutput(String) contactPhone!: string | null;
  @Output() isRefundable!: boolean;
  /** It is flagged, and its automatic refund failed. */
  @Output() canRetryRefund!: boolean;
  @Output([RefundResponse]) refunds!: RefundResponse[];
  @Output([DocumentResponse]) documents!: DocumentResponse[];
  @Output([OrderEventResponse]) history!: OrderEventResponse[];
}
