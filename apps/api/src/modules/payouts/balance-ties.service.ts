import { toDecimal } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import { DatabaseService, Transactional } from '../../platform';
import { LedgerReportsService, LedgerService } from '../ledger';
import { DeparturesService, type Tie, type TieSource } from '../users';
import { Payout } from './payout.entities';
import { payoutErrors } from './payouts.errors';

/** A balance or a debt keeps a teacher from leaving, because only a teacher can withdraw the one or repay the other. */
@Injectable()
export class BalanceTiesService implements TieSource, OnModuleInit {
  readonly stage = 'balance';

  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerService,
    private readonly reports: LedgerReportsService,
    private readonly departures: DeparturesService,
  ) {}

  onModuleInit(): void {
    this.departures.register(this);
  }

  @Transactional()
  async tiesOf(teacherId: number): Promise<Tie[]> {
    await this.ledger.lockBalance(teacherId);
    const own = { app: 'teacher', path: '/teacher/payouts' } as const;
    const payouts = await this.database.tx.findBy(Payout, { teacherId, status: In(['requested', 'approved']) });
    const ties: Tie[] = [];
    if (payouts.length > 0) ties.push({ refusal: payoutErrors.PAYOUT_UNDER_WAY(), adminPath: '/admin/payouts', own });

    const { available, pending, held } = await this.reports.owedTo(teacherId, []);
    const balance = available + pending + held;
    // A payout that was only asked for has not left the balance yet.
    const unasked = balance - (payouts.find(({ status }) => status === 'requested')?.amount ?? 0);
    const adminPath = null;
    if (unasked > 0)
      ties.push({
        refusal: payoutErrors.BALANCE_UNPAID({ amount: { figure: toDecimal(unasked).toFixed(2) } }),
        adminPath,
        own,
      });
    if (balance < 0)
      ties.push({
        refusal: payoutErrors.BALANCE_IN_DEBT({ amount: { figure: toDecimal(-balance).toFixed(2) } }),
        adminPath,
        own,
      });
    return ties;
  }
}
