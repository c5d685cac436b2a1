import { splitSale } from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import { Clock, Database, EventBus, MINUTE_MS, Transactional } from '../../platform';
import { AuditService } from '../audit';
import { LedgerService } from '../ledger';
import { PaymentGateway } from './gateway/payment-gateway';
import { Order } from './order.entity';
import { OrdersService } from './orders.service';

/** Handlers deliver what was bought. The money is already taken, so they must never refuse. */
export class OrderPaid {
  constructor(readonly order: Order) {}
}

type Verdict = Pick<Order, 'status'> & Partial<Pick<Order, 'challengeUrl' | 'declineReason' | 'cardLastFour'>>;

/** A charge that the gateway has not heard of after this long was never sent, or was lost on the way. */
const CHARGE_ARRIVES_WITHIN_MS = 5 * MINUTE_MS;

@Injectable()
export class Settlement {
  private readonly logger = new Logger(Settlement.name);

  constructor(
    private readonly database: Database,
    private readonly orders: OrdersService,
    private readonly gateway: PaymentGateway,
    private readonly ledger: LedgerService,
    private readonly audit: AuditService,
    private readonly events: EventBus,
    private readonly clock: Clock,
  ) {}

  /**
   * Brings an order in line with what the gateway says. Checkout, the browser's return and reconciliation all come
   * here, in any order and any number of times. Call it outside a transaction. If the gateway or the sale fails, the
   * order comes back still pending, for reconciliation to try again.
   */
  async settle(order: Order): Promise<Order> {
    if (order.status !== 'pending') return order;
    try {
      return await this.record(order.id, await this.verdictOn(order));
    } catch (error) {
      this.logger.error({ err: error, orderId: order.id }, 'Could not settle an order');
      return order;
    }
  }

  private async verdictOn(order: Order): Promise<Verdict> {
    if (order.gatewayPaymentId === null) return { status: 'paid' };
    const payment = await this.gateway.find(order.gatewayPaymentId);
    if (!payment) {
      const isLost = this.clock.now().getTime() - order.createdAt.getTime() > CHARGE_ARRIVES_WITHIN_MS;
      return isLost ? { status: 'failed', declineReason: 'abandoned' } : { status: 'pending' };
    }
    if (
      payment.id !== order.gatewayPaymentId ||
      payment.amount !== order.amount ||
      payment.currency !== order.currency
    ) {
      this.logger.error({ orderId: order.id, payment }, 'A payment does not match its order');
      return { status: 'failed', declineReason: 'mismatch' };
    }
    const { status, challengeUrl, declineReason, cardLastFour } = payment;
    return { status, challengeUrl, declineReason, cardLastFour };
  }

  @Transactional()
  private async record(id: number, verdict: Verdict): Promise<Order> {
    const isPaid = verdict.status === 'paid';
    // Of all who settle at once, only one finds the order still pending.
    const { affected } = await this.database.tx.update(
      Order,
      { id, status: 'pending' },
      { challengeUrl: null, ...verdict, paidAt: isPaid ? this.clock.now() : null },
    );
    const order = await this.orders.get({ id });
    if (affected && isPaid) {
      const { teacherId, currency, amount } = order;
      await this.ledger.recordSale({ orderId: id, teacherId, currency, split: splitSale(amount, order) });
      await this.audit.record(null, 'order.paid', id, { amount, currency });
      await this.events.publish(new OrderPaid(order));
    }
    return order;
  }
}
