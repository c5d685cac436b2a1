import { toDecimal, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ChoiceOutput, ClockService, NullableOutput, Output } from '../../../platform';
import { AuditService, type AuditEntry } from '../../audit';
import { PersonResponse, presentPerson, UsersService } from '../../users';
import { DocumentResponse, presentDocument } from '../documents/documents.responses';
import { DocumentsService } from '../documents/documents.service';
import { OrdersService } from './orders.service';
import { paymentErrors } from '../payments.errors';
import { OrderWithBuyerResponse, presentOrderWithBuyer } from '../payments.responses';
import { RefundRecordsService } from '../refunds/refund-records.service';
import { awaitsReturn, isRefundable } from '../refunds/refund-rules';
import { REFUND_STATUSES, type RefundStatus } from '../refunds/refund.entity';

class RefundResponse {
  @Output() id!: number;
  @Output() amount!: number;
  @NullableOutput(String) reason!: string | null;
  @ChoiceOutput(REFUND_STATUSES) status!: RefundStatus;
  @NullableOutput(String) failure!: string | null;
  @Output() createdAt!: Date;
}

class OrderEventResponse {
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

/** All that is known of one order, for an admin. */
@Injectable()
export class OrderFilesService {
  constructor(
    private readonly orders: OrdersService,
    private readonly refunds: RefundRecordsService,
    private readonly documents: DocumentsService,
    private readonly users: UsersService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  async of(id: number, language: Language): Promise<OrderFileResponse> {
    const [order] = await this.orders.findWithBuyers([id]);
    if (!order) throw paymentErrors.ORDER_NOT_FOUND();
    const [refunds, documents, entries] = await Promise.all([
      this.refunds.listOf(id),
      this.documents.listOf(id),
      this.audit.historyOf('order', id),
    ]);
    const isIdle = refunds.every(({ status }) => status !== 'pending');
    return {
      ...presentOrderWithBuyer(order, language, this.clock.now()),
      gatewayPaymentId: order.gatewayPaymentId,
      contactPhone: order.contactPhone,
      isRefundable: isRefundable(order) && isIdle,
      canRetryRefund: awaitsReturn(order) && isIdle,
      refunds: refunds.map(({ id: refundId, amount, reason, status, failure, createdAt }) => ({
        id: refundId,
        amount: toDecimal(amount),
        reason,
        status,
        failure,
        createdAt,
      })),
      documents: await Promise.all(documents.map(presentDocument)),
      history: await Promise.all(entries.map((entry) => this.describe(entry))),
    };
  }

  private async describe({
    id,
    action,
    actorId,
    details: { amount },
    createdAt,
  }: AuditEntry): Promise<OrderEventResponse> {
    const actor = actorId === null ? null : presentPerson(await this.users.get(actorId));
    return { id, action, actor, amount: typeof amount === 'number' ? toDecimal(amount) : null, createdAt };
  }
}
