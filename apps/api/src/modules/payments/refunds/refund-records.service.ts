import { splitRefund, splitSale, type MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, Or } from 'typeorm';
import { ClockService, DatabaseService, EventsService, MINUTE_MS, Transactional } from '../../../platform';
import { AuditService } from '../../audit';
import { LedgerService } from '../../ledger';
import { NotificationsService } from '../../notifications';
import { PayoutsService } from '../../payouts';
import { DocumentsService } from '../documents/documents.service';
import type { GatewayPayment } from '../gateway/payment-gateway';
import { Order } from '../orders/order.entity';
import { paymentErrors } from '../payments.errors';
import { OrderRefunded } from '../payments.events';
import { Refund } from './refund.entity';
import { refundedNotification, refundFailedNotification, shareReversedNotification } from './refund.notifications';

/** Longer than any call to a gateway, so a refund is never sent while an earlier call may still be running. */
const RESEND_AFTER_MS = 5 * MINUTE_MS;

/** A refund's row, and what its completion does to the books. It never calls a gateway. */
@Injectable()
export class RefundRecordsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerService,
    private readonly payouts: PayoutsService,
    private readonly documents: DocumentsService,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  listOf(orderId: number): Promise<Refund[]> {
    return this.database.tx.find(Refund, { where: { orderId }, order: { id: 'ASC' } });
  }

  /** `order` must be locked. */
  async open({ id: orderId }: Order, amount: MinorUnits, reason: string | null): Promise<number> {
    const id = await this.database.insertUnlessTaken(Refund, {
      orderId,
      amount,
      reason,
      status: 'pending',
      createdAt: this.clock.now(),
    });
    if (id === null) throw paymentErrors.REFUND_IN_PROGRESS();
    return id;
  }

  /** Gives the order's pending refund to one caller, who must have just seen that the gateway has not made it. */
  async claimUnsent(orderId: number): Promise<Refund | null> {
    const now = this.clock.now();
    const sentAt = Or(IsNull(), LessThan(new Date(now.getTime() - RESEND_AFTER_MS)));
    const { affected } = await this.database.tx.update(Refund, { orderId, status: 'pending', sentAt }, { sentAt: now });
    return affected ? this.database.tx.findOneBy(Refund, { orderId, status: 'pending' }) : null;
  }

  @Transactional()
  async fail({ id, orderId }: Refund, failure: string): Promise<void> {
    const { affected } = await this.database.tx.update(
      Refund,
      { id, status: 'pending' },
      { status: 'failed', failure },
    );
    if (!affected) return;
    await this.audit.record(null, 'order.refund_failed', orderId, { refundId: id });
    await this.notifications.notifyAdmins(`refund-failed:${id}`, refundFailedNotification(orderId));
  }

  /** Records whatever the gateway has refunded beyond what is known. `order` must be locked. */
  async complete(order: Order, payment: GatewayPayment): Promise<void> {
    const { id: orderId, refundedAmount: before } = order;
    const amount = Math.min(payment.refunded, payment.amount) - before;
    if (amount <= 0) return;
    const refund = await this.close(order, amount);
    const isWhole = before + amount === payment.amount;
    const changes = {
      refundedAmount: before + amount,
      ...(isWhole && { status: 'refunded' as const, paidAt: order.paidAt ?? this.clock.now() }),
    };
    await this.database.tx.update(Order, { id: orderId }, changes);
    Object.assign(order, changes);
    await this.audit.record(null, 'order.refunded', orderId, { amount, refundId: refund.id });
    await this.notifications.notify(order.buyerId, `refunded:${refund.id}`, refundedNotification(order, amount));
    if (order.flag !== null) return;

    const split = splitRefund(splitSale(order.amount, order), before, amount);
    const { teacherId, currency, refundableUntil } = order;
    await this.ledger.recordRefund(refund.id, {
      orderId,
      teacherId,
      currency,
      split,
      availableAt: refundableUntil ?? this.clock.now(),
    });
    if (teacherId !== null) {
      await this.notifications.notify(
        teacherId,
        `share-reversed:${refund.id}`,
        shareReversedNotification(order, split.teacherShare),
      );
      await this.payouts.stopUncovered(teacherId);
    }
    await this.events.publish(new OrderRefunded(order));
    await this.documents.issueForRefund(order, refund, split.vat);
  }

  /** Ours if the amount is ours. Otherwise it was made in the gateway's dashboard, and ours is not sent on top of it. */
  private async close({ id: orderId }: Order, amount: MinorUnits): Promise<Refund> {
    const pending = await this.database.tx.findOneBy(Refund, { orderId, status: 'pending' });
    if (pending?.amount === amount) return this.database.tx.save(Object.assign(pending, { status: 'completed' }));
    if (pending) await this.fail(pending, 'The gateway reports a refund of another amount');
    return this.database.tx.save(
      this.database.tx.create(Refund, {
        orderId,
        amount,
        reason: null,
        status: 'completed',
        createdAt: this.clock.now(),
      }),
    );
  }
}
