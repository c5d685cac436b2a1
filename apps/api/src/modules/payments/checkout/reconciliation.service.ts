import { MAX_ID } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  inBatches,
  JobsService,
  JobType,
  MINUTE_MS,
  type ColumnsOf,
} from '../../../platform';
import { hasStatus, PENDING_REFUNDS } from '../orders/order-conditions';
import { Order } from '../orders/order.entities';
import { OrdersService } from '../orders/orders.service';
import { SettlementService } from './settlement.service';

export const RECONCILE_ORDERS = new JobType('reconcile-orders', '* * * * *');
const RECHECK_RECENT_ORDERS = new JobType('recheck-recent-orders', '23 0 * * *');
const SETTLE_ORDER = new JobType<{ id: number }>('settle-order');

/** The order that is begun last may take 7 minutes more, and a job has 15. */
const TURN_MS = 5 * MINUTE_MS;

/** A walk over some orders, newest first, in as many jobs as it needs. */
interface Sweep {
  condition: (eb: ColumnsOf<'orders'>, since: Date) => Expression<SqlBool>;
  /** How far back the condition's `since` lies. */
  reachMs: number;
  rest: JobType<{ upToId: number }>;
}

const UNFINISHED: Sweep = {
  condition(eb, since) {
    const orders = eb.selectFrom('orders').select('id');
    const cancelled = orders
      .where(hasStatus('failed'))
      .where('declineReason', '=', 'cancelled')
      .where('createdAt', '>', since);
    const refunding = PENDING_REFUNDS.select('orderId as id');
    return eb('id', 'in', orders.where(hasStatus('pending')).union(refunding).union(cancelled));
  },
  // Twice the time for which a bank's page stays open.
  reachMs: 30 * MINUTE_MS,
  rest: new JobType('reconcile-more-orders'),
};

const RECENT: Sweep = {
  condition: (eb, since) => eb('status', 'in', ['paid', 'failed']).and('createdAt', '>', since),
  reachMs: 30 * DAY_MS,
  rest: new JobType('recheck-more-orders'),
};

/** Finishes what a closed tab, a lost answer, a dropped webhook or a crash left undone. */
@Injectable()
export class ReconciliationService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly orders: OrdersService,
    private readonly settlement: SettlementService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(RECONCILE_ORDERS, (_payload, stopping) => this.settlePending(stopping));
    this.jobs.handle(RECHECK_RECENT_ORDERS, (_payload, stopping) => this.recheckRecent(stopping));
    for (const sweep of [UNFINISHED, RECENT])
      this.jobs.handle(sweep.rest, ({ upToId }, stopping) => this.takeTurn(sweep, upToId, stopping));
    this.jobs.handle(SETTLE_ORDER, async ({ id }) => {
      await this.settlement.settleOrThrow(await this.orders.get({ id }));
    });
  }

  /** A payment that is none of our orders is ignored: anyone with the publishable key can make one. */
  async lookInto(gatewayPaymentId: string): Promise<void> {
    const order = await this.database.tx.findOneBy(Order, { gatewayPaymentId });
    if (order) await this.jobs.enqueue(SETTLE_ORDER, { id: order.id });
  }

  /** Orders that wait for a payment or for a refund, and cancelled challenges that could still be finished. */
  settlePending(stopping?: AbortSignal): Promise<void> {
    return this.begin(UNFINISHED, stopping);
  }

  /** Catches a late payment, or a refund made in the gateway's dashboard, whose webhook never came. */
  recheckRecent(stopping?: AbortSignal): Promise<void> {
    return this.begin(RECENT, stopping);
  }

  private async begin(sweep: Sweep, stopping?: AbortSignal): Promise<void> {
    if (!(await this.jobs.isUnderWay(sweep.rest))) await this.takeTurn(sweep, MAX_ID, stopping);
  }

  private async takeTurn({ condition, reachMs, rest }: Sweep, upToId: number, stopping?: AbortSignal): Promise<void> {
    const start = this.clock.now().getTime();
    const orders = this.database.kysely
      .selectFrom('orders')
      .select('id')
      .where((eb) => condition(eb, new Date(start - reachMs)))
      .where('id', '<=', upToId);
    for await (const batch of inBatches(orders, 'id')) {
      for (const order of await this.database.load(Order, batch)) {
        if (stopping?.aborted || this.clock.now().getTime() - start >= TURN_MS)
          return this.jobs.enqueue(rest, { upToId: order.id });
        await this.settlement.settle(order);
      }
    }
  }
}
