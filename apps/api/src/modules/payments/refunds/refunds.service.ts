import { isolate, LEAST_CARD_AMOUNT, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Clock, Database, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { NotificationsService } from '../../notifications';
import { PaymentGateway } from '../gateway/payment-gateway';
import { Order } from '../order.entity';
import { OrdersService } from '../orders.service';
import { paymentErrors } from '../payments.errors';
import { RefundOrderRequest } from '../payments.requests';
import { Settlement } from '../settlement.service';
import { RefundRecords } from './refund-records.service';
import { canRequestRefund, isRefundable, refundRequestOf } from './refund-rules';
import { Refund } from './refund.entity';
import { refundDeclinedMessage, refundRequestedMessage } from './refund.messages';

/** What people do about refunds: a buyer asks, and an admin declines or refunds. */
@Injectable()
export class Refunds {
  constructor(
    private readonly database: Database,
    private readonly orders: OrdersService,
    private readonly records: RefundRecords,
    private readonly settlement: Settlement,
    private readonly gateway: PaymentGateway,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async request(buyer: Actor, id: number, refundReason: string): Promise<Order> {
    const order = await this.orders.lock(id);
    if (order.buyerId !== buyer.id) throw paymentErrors.ORDER_NOT_FOUND();
    if (!isRefundable(order)) throw paymentErrors.NOT_REFUNDABLE();
    if (order.refundRequestedAt) throw paymentErrors.REFUND_ALREADY_REQUESTED();
    if (!canRequestRefund(order, this.clock.now())) throw paymentErrors.REFUND_WINDOW_CLOSED();
    await this.database.tx.update(Order, { id }, { refundReason, refundRequestedAt: this.clock.now() });
    await this.audit.record(buyer, 'order.refund_requested', id);
    await this.notifications.notifyAdmins(`refund-requested:${id}`, refundRequestedMessage(order));
    return this.orders.get({ id });
  }

  @Transactional()
  async decline(admin: Actor, id: number, refundRejection: string): Promise<void> {
    const order = await this.orders.lock(id);
    if (refundRequestOf(order) !== 'open') throw paymentErrors.NO_REFUND_REQUEST();
    await this.database.tx.update(Order, { id }, { refundRejection });
    await this.audit.record(admin, 'order.refund_declined', id);
    await this.notifications.notify(
      order.buyerId,
      `refund-declined:${id}`,
      refundDeclinedMessage(order, refundRejection),
    );
  }

  /** Stored first and sent afterwards, like a charge. If the gateway's answer is unclear, it stays pending. */
  async refund(admin: Actor, id: number, request: RefundOrderRequest): Promise<void> {
    await this.send(await this.open(admin, id, request));
  }

  /** Call outside a transaction. */
  async send(refundId: number): Promise<void> {
    const stored = (): Promise<Refund> => this.database.tx.findOneByOrFail(Refund, { id: refundId });
    await this.settlement.settle(await this.orders.get({ id: (await stored()).orderId }));
    const { failure } = await stored();
    if (failure !== null) throw paymentErrors.REFUND_REFUSED({ failure: isolate(failure) });
  }

  /** Gives the stored refund's id. Reconciliation sends it if `send` is never reached. */
  @Transactional()
  async open(admin: Actor, id: number, { reason, ...request }: RefundOrderRequest): Promise<number> {
    const order = await this.orders.lock(id);
    if (order.refundedAmount > 0) throw paymentErrors.ALREADY_REFUNDED();
    if (!isRefundable(order)) throw paymentErrors.NOT_REFUNDABLE();
    if (order.gateway !== this.gateway.name) throw paymentErrors.OTHER_GATEWAY();
    const amount = request.amount ?? order.amount;
    if (amount < LEAST_CARD_AMOUNT || amount > order.amount)
      throw paymentErrors.REFUND_OUT_OF_RANGE({ min: toDecimal(LEAST_CARD_AMOUNT), max: toDecimal(order.amount) });
    const refundId = await this.records.open(order, amount, reason);
    await this.audit.record(admin, 'order.refund_sent', id, { amount, refundId });
    return refundId;
  }
}
