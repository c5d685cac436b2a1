import { Injectable, type OnModuleInit } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { Database, Jobs, JobType } from '../../platform';
import { Order } from './order.entity';
import { Settlement } from './settlement.service';

export const RECONCILE_ORDERS = new JobType('reconcile-orders', '* * * * *');
const BATCH_SIZE = 100;

/** Finishes the orders that a closed tab, a lost answer or a crash left pending. */
@Injectable()
export class Reconciliation implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly settlement: Settlement,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(RECONCILE_ORDERS, () => this.settlePending());
  }

  async settlePending(afterId = 0): Promise<void> {
    const batch = await this.database.tx.find(Order, {
      where: { status: 'pending', id: MoreThan(afterId) },
      order: { id: 'ASC' },
      take: BATCH_SIZE,
    });
    for (const order of batch) await this.settlement.settle(order);
    const last = batch[BATCH_SIZE - 1];
    if (last) await this.settlePending(last.id);
  }
}
