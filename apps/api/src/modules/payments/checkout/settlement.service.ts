import { Injectable, Logger } from '@nestjs/common';
import { ClockService, MINUTE_MS } from '../../../platform';
import { GatewayRefusal, PaymentGateway, type GatewayPayment } from '../gateway/payment-gateway';
import { OrderOutcomesService } from './order-outcomes.service';
import type { Order, OrderWithLines } from '../orders/order.entities';
import { OrdersService } from '../orders/orders.service';
import { RefundRecordsService } from '../refunds/refund-records.service';
import type { Refund } from '../refunds/refund.entity';
import { SANDBOX } from '../sandbox/sandbox.gateway';

/** A charge that the gateway has not heard of after this long was never sent, or was lost on the way. */
const CHARGE_ARRIVES_WITHIN_MS = 5 * MINUTE_MS;

/** Asks the gateway for an order's payment, and records what it says. Call it outside a transaction. */
@Injectable()
export class SettlementService {
  private readonly logger = new Logger(SettlementService.name);

  constructor(
    private readonly orders: OrdersService,
    private readonly gateway: PaymentGateway,
    private readonly outcomes: OrderOutcomesService,
    private readonly refunds: RefundRecordsService,
    private readonly clock: ClockService,
  ) {}

  /**
   * Checkout, the browser's return, the webhook, a refund and reconciliation all come here, in any order and any number
   * of times. If the gateway or the books fail, the order comes back as it stands, for reconciliation to try again.
   */
  async settle(order: Order): Promise<OrderWithLines> {
    try {
      await this.settleOrThrow(order);
    } catch (error) {
      this.logger.error({ err: error, orderId: order.id }, 'Could not settle an order');
    }
    return this.orders.get({ id: order.id });
  }

  async settleOrThrow(order: Order): Promise<void> {
    if (order.gatewayPaymentId === null) return this.outcomes.record(order.id, null);
    const payment = await this.fetch(order);
    if (!payment) {
      const isLost = this.clock.now().getTime() - order.createdAt.getTime() > CHARGE_ARRIVES_WITHIN_MS;
      if (isLost) await this.outcomes.fail(order.id, 'abandoned');
      return;
    }
    await this.outcomes.record(order.id, payment);
    const refund = await this.refunds.claimUnsent(order.id);
    if (refund) await this.send(order, payment, refund);
  }

  /** Null for an order that the gateway does not know. After a switch to a real one, that is every sandbox order. */
  async fetch({ gateway, gatewayPaymentId }: Order): Promise<GatewayPayment | null> {
    if (gatewayPaymentId && gateway === this.gateway.name) return this.gateway.find(gatewayPaymentId);
    if (gateway === null || gateway === SANDBOX) return null;
    throw new Error(`The order was paid through ${gateway}, which is not configured`);
  }

  /** The refund call's own answer is not trusted. Only the payment that is fetched afterwards completes a refund. */
  private async send(order: Order, payment: GatewayPayment, refund: Refund): Promise<void> {
    const failure = await this.gateway.refund(payment, refund.amount).then(
      () => null,
      (error: unknown) => error,
    );
    const after = await this.fetch(order);
    if (after) await this.outcomes.record(order.id, after);
    if (failure instanceof GatewayRefusal) await this.refunds.fail(refund, failure.message);
    else if (failure) this.logger.error({ err: failure, orderId: order.id }, 'A refund got no clear answer');
  }
}
