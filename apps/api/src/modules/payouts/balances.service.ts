import { toDecimal, type MinorUnits, type PayoutStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { DatabaseService, EventsService } from '../../platform';
import { LedgerReportsService, type Owed } from '../ledger';
import { BankAccount, Payout } from './payout.entities';
import type { BalanceResponse } from './payouts.responses';

/** A teacher's balance is being worked out. A handler adds the orders whose refund is still undecided. */
export class HoldsAsked {
  readonly orderIds: number[] = [];

  constructor(readonly teacherId: number) {}
}

/** What each teacher is owed, and how much of it may be paid. */
@Injectable()
export class BalancesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly reports: LedgerReportsService,
    private readonly events: EventsService,
  ) {}

  async heldOrdersOf(teacherId: number): Promise<number[]> {
    const holds = new HoldsAsked(teacherId);
    await this.events.publish(holds);
    return holds.orderIds;
  }

  async owedTo(teacherId: number): Promise<Owed> {
    return this.reports.owedTo(teacherId, await this.heldOrdersOf(teacherId));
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
