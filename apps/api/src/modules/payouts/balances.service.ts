import { toDecimal, type MinorUnits, type PayoutStatus } from '@mirqat/domain';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { DatabaseService, Registry } from '../../platform';
import { LedgerReportsService, type Owed } from '../ledger';
import { BankAccount, Payout } from './payout.entities';
import type { BalanceResponse } from './payouts.responses';

/** Knows of sales whose teacher's share must not be paid out yet, because it may still be refunded. */
export interface HoldSource {
  /** The ids of those order lines. */
  heldLinesOf(teacherId: number): Promise<number[]>;
}

/** What each teacher is owed, and how much of it may be paid. */
@Injectable()
export class BalancesService implements OnApplicationBootstrap {
  readonly holds = new Registry<Record<'refunds' | 'work', HoldSource>>('source of holds', ['refunds', 'work']);

  constructor(
    private readonly database: DatabaseService,
    private readonly reports: LedgerReportsService,
  ) {}

  onApplicationBootstrap(): void {
    this.holds.requireAll();
  }

  async heldLinesOf(teacherId: number): Promise<number[]> {
    const held: number[] = [];
    for (const source of this.holds.requireAll()) held.push(...(await source.heldLinesOf(teacherId)));
    return held;
  }

  async owedTo(teacherId: number): Promise<Owed> {
    return this.reports.owedTo(teacherId, await this.heldLinesOf(teacherId));
  }

  async of(teacherId: number): Promise<BalanceResponse> {
    const { available, pending, held } = await this.owedTo(teacherId);
    const sum = async (status: PayoutStatus): Promise<MinorUnits> =>
      (await this.database.tx.sum(Payout, 'amount', { teacherId, status })) ?? 0;
    const [requested, approved, paid] = await Promise.all([sum('requested'), sum('approved'), sum('paid')]);
    const unsent = await this.database.tx.sum(Payout, 'amount', { teacherId, status: 'approved', batchId: IsNull() });
    // Only money that has gone to the bank can be owed back, and not while its refund is undecided.
    const floor = Math.min(0, available + held + (unsent ?? 0));
    const account = await this.database.tx.findOneBy(BankAccount, { teacherId });
    return {
      payable: toDecimal(Math.max(available - requested, floor)),
      pending: toDecimal(pending),
      held: toDecimal(held),
      onItsWay: toDecimal(requested + approved),
      paidOut: toDecimal(paid),
      bankAccount: account && { iban: account.iban, holderName: account.holderName },
    };
  }
}
