import { splitRefund, splitSale, type OrderFlag } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, DAY_MS, EventsService, Transactional } from '../../../platform';
import { AuditService } from '../../audit';
import { LedgerService } from '../../ledger';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { DocumentsService } from '../documents/documents.service';
import type { DeclineReason } from '../gateway/decline-reasons';
import type { GatewayPayment } from '../gateway/payment-gateway';
import { Order } from '../orders/order.entity';
import { OrdersService } from '../orders/orders.service';
import { OrderArriving, OrderPaid } from '../payments.events';
import { RefundRecordsService } from '../refunds/refund-records.service';
import { flaggedNotification } from '../refunds/refund.notifications';

/** The only place where an order's state changes. Each method locks the order, and is safe to repeat. */
@Injectable()
export class OrderOutcomesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly orders: OrdersService,
    private readonly refunds: RefundRecordsService,
    private readonly documents: DocumentsService,
    private readonly ledger: LedgerService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  /** `payment` is null for a free order. */
  @Transactional()
  async record(id: number, payment: GatewayPayment | null): Promise<void> {
    const order = await this.orders.lock(id);
    if (!payment) {
      if (order.status === 'pending') await this.sell(order, null);
      return;
    }
    if (payment.id !== order.gatewayPaymentId) throw new Error('The gateway answered about another payment');
    const { status, challengeUrl, declineReason, cardLastFour } = payment;
    if (status !== 'paid') {
      if (order.status === 'pending') await this.change(order, { status, challengeUrl, declineReason, cardLastFour });
      return;
    }
    if (order.paidAt === null && order.flag === null) {
      const flag = await this.flagFor(order, payment);
      await (flag ? this.turnAway(order, payment, flag) : this.sell(order, cardLastFour));
    }
    if (payment.refunded > order.refundedAmount) await this.refunds.complete(order, payment);
  }

  @Transactional()
  async fail(id: number, declineReason: DeclineReason): Promise<void> {
    await this.database.tx.update(
      Order,
      { id, status: 'pending' },
      { status: 'failed', declineReason, challengeUrl: null },
    );
  }

  /** Ends an order that cost nothing, so that it no longer stands in the way of another. */
  @Transactional()
  async cancelFree(id: number): Promise<void> {
    await this.database.tx.update(Order, { id, status: 'paid', amount: 0 }, { status: 'refunded' });
  }

  /** For work whose teacher is known only after its sale. A later refund then takes their part back like any other. */
  @Transactional()
  async grantShare(id: number, teacherId: number, teacherPercent: number): Promise<void> {
    const order = await this.orders.lock(id);
    if (order.teacherId !== null) return;
    await this.change(order, { teacherId, teacherPercent });
    const sale = splitSale(order.amount, order);
    const amount = sale.teacherShare - splitRefund(sale, 0, order.refundedAmount).teacherShare;
    const availableAt = order.refundableUntil ?? this.clock.now();
    await this.ledger.recordShare({ orderId: id, teacherId, currency: order.currency, availableAt }, amount);
    await this.audit.record(null, 'order.share_granted', id, { amount, teacherId });
  }

  private async flagFor(order: Order, { amount, currency }: GatewayPayment): Promise<OrderFlag | null> {
    if (amount !== order.amount || currency !== order.currency) return 'mismatch';
    // The buyer was told that it failed, and may have paid again since.
    if (order.status === 'failed') return 'late';
    const arriving = new OrderArriving(order);
    await this.events.publish(arriving);
    return arriving.isDeliverable ? null : 'undeliverable';
  }

  private async sell(order: Order, cardLastFour: string | null): Promise<void> {
    const paidAt = this.clock.now();
    const refundableUntil = new Date(paidAt.getTime() + (await this.settings.get()).refundWindowDays * DAY_MS);
    await this.change(order, { status: 'paid', challengeUrl: null, cardLastFour, paidAt, refundableUntil });
    const { id, teacherId, currency, amount } = order;
    await this.ledger.recordSale({
      orderId: id,
      teacherId,
      currency,
      availableAt: refundableUntil,
      split: splitSale(amount, order),
    });
    await this.audit.record(null, 'order.paid', id, { amount, currency });
    await this.events.publish(new OrderPaid(order));
    // Last, because numbering makes every sale on the site take turns until it commits.
    if (amount > 0) await this.documents.issueForSale(order);
  }

  /** Nothing was sold, so neither the ledger nor an invoice hears of it. */
  private async turnAway(order: Order, payment: GatewayPayment, flag: OrderFlag): Promise<void> {
    await this.change(order, {
      status: 'failed',
      flag,
      declineReason: flag,
      challengeUrl: null,
      cardLastFour: payment.cardLastFour,
    });
    await this.audit.record(null, 'order.flagged', order.id, {
      flag,
      amount: payment.amount,
      currency: payment.currency,
    });
    if (payment.refunded < payment.amount) await this.refunds.open(order, payment.amount - payment.refunded, null);
    await this.notifications.notifyAdmins(`flagged:${order.id}`, flaggedNotification(order));
  }

  private async change(
    order: Order,
    changes: Partial<Omit<Order, 'buyer' | 'course' | 'teacher' | 'coupon'>>,
  ): Promise<void> {
    await this.database.tx.update(Order, { id: order.id }, changes);
    Object.assign(order, changes);
  }
}
