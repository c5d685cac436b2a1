import { isolate, LEAST_CARD_AMOUNT, toDecimal, type MinorUnits } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, commonErrors, DatabaseService, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { NotificationsService } from '../../notifications';
import { BalancesService, type HoldSource } from '../../payouts';
import { DeparturesService } from '../../users';
import { PaymentGateway } from '../gateway/payment-gateway';
import { CONCERNS, PENDING_REFUNDS } from '../orders/order-conditions';
import { Order, type OrderWithLines } from '../orders/order.entities';
import { OrdersService } from '../orders/orders.service';
import { paymentErrors } from '../payments.errors';
import { RefundOrderRequest } from '../payments.requests';
import { SettlementService } from '../checkout/settlement.service';
import { RefundRecordsService } from './refund-records.service';
import { awaitsReturn, canRequestRefund, isRefundable, refundRequestOf } from './refund-rules';
import { Refund } from './refund.entity';
import { refundDeclinedNotification, refundRequestedNotification } from './refund.notifications';

/** With `lineId`, the refund is of that line alone, and all of it unless an amount is given. */
type RefundTerms = RefundOrderRequest & { lineId?: number };

/** What people do about refunds: a buyer asks, and an admin declines or refunds. */
@Injectable()
export class RefundsService implements HoldSource, OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly orders: OrdersService,
    private readonly records: RefundRecordsService,
    private readonly settlement: SettlementService,
    private readonly gateway: PaymentGateway,
    private readonly notifications: NotificationsService,
    private readonly departures: DeparturesService,
    private readonly audit: AuditService,
    private readonly balances: BalancesService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.balances.holds.register('refunds', this);
  }

  /** A request holds every line of its order, and a refund that was sent holds the lines that it will fall on. */
  async heldLinesOf(teacherId: number): Promise<number[]> {
    const lines = this.database.kysely
      .selectFrom('orderLines')
      .select('orderLines.id')
      .where('teacherId', '=', teacherId);
    const requested = lines.innerJoin('orders', 'orders.id', 'orderLines.orderId').where(CONCERNS['refund-requested']);
    const sent = lines
      .innerJoin(PENDING_REFUNDS.select(['orderId', 'orderLineId']).as('sent'), 'sent.orderId', 'orderLines.orderId')
      .where((eb) => eb(eb.fn.coalesce('sent.orderLineId', 'orderLines.id'), '=', eb.ref('orderLines.id')));
    return (await requested.union(sent).execute()).map(({ id }) => id);
  }

  @Transactional()
  async request(buyer: Actor, id: number, refundReason: string): Promise<OrderWithLines> {
    if (!(await this.departures.detain(buyer.id))) throw commonErrors.SIGN_IN_REQUIRED();
    const order = await this.orders.lock(id);
    if (order.buyerId !== buyer.id) throw paymentErrors.ORDER_NOT_FOUND();
    if (!isRefundable(order)) throw paymentErrors.NOT_REFUNDABLE();
    if (order.refundRequestedAt) throw paymentErrors.REFUND_ALREADY_REQUESTED();
    if (!canRequestRefund(order, this.clock.now())) throw paymentErrors.REFUND_WINDOW_CLOSED();
    await this.database.tx.update(Order, { id }, { refundReason, refundRequestedAt: this.clock.now() });
    await this.audit.record(buyer, 'order.refund_requested', id);
    await this.notifications.notifyAdmins(`refund-requested:${id}`, refundRequestedNotification(order));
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
      refundDeclinedNotification(order, refundRejection),
    );
  }

  /** Stored first and sent afterwards, like a charge. If the gateway's answer is unclear, it stays pending. */
  async refund(admin: Actor, id: number, request: RefundTerms): Promise<void> {
    await this.send(await this.open(admin, id, request));
  }

  /** Sends a flagged payment back again, after the gateway refused to. Only the gateway knows how much it took. */
  async retry(admin: Actor, id: number): Promise<void> {
    const order = await this.orders.get({ id });
    if (!awaitsReturn(order)) throw paymentErrors.NOT_REFUNDABLE();
    if (order.gateway !== this.gateway.name) throw paymentErrors.OTHER_GATEWAY();
    const payment = await this.settlement.fetch(order).catch(() => null);
    if (!payment) throw paymentErrors.NOT_SETTLED();
    // `send` settles first, so a refund made meanwhile in the gateway's dashboard is recorded rather than repeated.
    await this.send(await this.reopen(admin, id, payment.amount));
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
  async open(admin: Actor, id: number, { reason, lineId, ...request }: RefundTerms): Promise<number> {
    const order = await this.orders.lock(id);
    if (order.refundedAmount > 0) throw paymentErrors.ALREADY_REFUNDED();
    if (!isRefundable(order)) throw paymentErrors.NOT_REFUNDABLE();
    if (order.gateway !== this.gateway.name) throw paymentErrors.OTHER_GATEWAY();
    const refunded = lineId === undefined ? order : order.lines.find((line) => line.id === lineId);
    if (!refunded || refunded.amount === 0) throw paymentErrors.NOT_REFUNDABLE();
    const amount = request.amount ?? refunded.amount;
    if (amount < LEAST_CARD_AMOUNT || amount > refunded.amount)
      throw paymentErrors.REFUND_OUT_OF_RANGE({ min: toDecimal(LEAST_CARD_AMOUNT), max: toDecimal(refunded.amount) });
    return this.store(admin, order, amount, reason, lineId);
  }

  @Transactional()
  private async reopen(admin: Actor, id: number, taken: MinorUnits): Promise<number> {
    const order = await this.orders.lock(id);
    if (!awaitsReturn(order)) throw paymentErrors.NOT_REFUNDABLE();
    return this.store(admin, order, taken - order.refundedAmount, null);
  }

  private async store(
    admin: Actor,
    order: Order,
    amount: MinorUnits,
    reason: string | null,
    lineId?: number,
  ): Promise<number> {
    const refundId = await this.records.open(order, amount, reason, lineId);
    await this.audit.record(admin, 'order.refund_sent', order.id, { amount, refundId });
    return refundId;
  }
}
