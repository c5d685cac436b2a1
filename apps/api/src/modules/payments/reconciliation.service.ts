import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { ObjectLiteral } from 'typeorm';
import { Clock, Database, DAY_MS, inBatches, Jobs, JobType } from '../../platform';
import { Order } from './order.entity';
import { OrdersService } from './orders.service';
import { Settlement } from './settlement.service';

export const RECONCILE_ORDERS = new JobType('reconcile-orders', '* * * * *');
const RECHECK_RECENT_ORDERS = new JobType('recheck-recent-orders', '23 0 * * *');
const SETTLE_ORDER = new JobType<{ id: number }>('settle-order');
const RECENT_DAYS = 30;

/** Finishes what a closed tab, a lost answer, a dropped webhook or a crash left undone. */
@Injectable()
export class Reconciliation implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly orders: OrdersService,
    private readonly settlement: Settlement,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(RECONCILE_ORDERS, () => this.settlePending());
    this.jobs.handle(RECHECK_RECENT_ORDERS, () => this.recheckRecent());
    this.jobs.handle(SETTLE_ORDER, async ({ id }) => {
      await this.settlement.settleOrThrow(await this.orders.get({ id }));
    });
  }

  /** A payment that is none of our orders is ignored: anyone with the publishable key can make one. */
  async lookInto(gatewayPaymentId: string): Promise<void> {
    const order = await this.database.tx.findOneBy(Order, { gatewayPaymentId });
    if (order) await this.jobs.enqueue(SETTLE_ORDER, { id: order.id });
  }

  /** Orders that wait for a payment or for a refund. */
  settlePending(): Promise<void> {
    return this.settleAll(
      `purchase.id IN (SELECT id FROM orders WHERE status = 'pending' UNION SELECT order_id FROM refunds WHERE status = 'pending')`,
    );
  }

  /** Catches a late payment, or a refund made in the gateway's dashboard, whose webhook never came. */
  recheckRecent(): Promise<void> {
    const since = new Date(this.clock.now().getTime() - RECENT_DAYS * DAY_MS);
    return this.settleAll(`purchase.status IN ('paid', 'failed') AND purchase.createdAt > :since`, { since });
  }

  private async settleAll(condition: string, parameters?: ObjectLiteral): Promise<void> {
    for await (const batch of inBatches(
      this.database.tx.createQueryBuilder(Order, 'purchase').where(condition, parameters),
    ))
      for (const order of batch) await this.settlement.settle(order);
  }
}
