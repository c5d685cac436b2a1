import { toDecimal, type MinorUnits } from '@mirqat/domain';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import {
  ClockService,
  countRows,
  DatabaseService,
  inBatches,
  paginate,
  Registry,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type Row,
} from '../../platform';
import { AuditService } from '../audit';
import { LedgerService } from '../ledger';
import { BalancesService } from './balances.service';
import { Payout, PayoutBatch } from './payout.entities';
import { payoutErrors } from './payouts.errors';
import type { PayoutBatchResponse, PayoutExportResponse } from './payouts.responses';
import { PayoutsService } from './payouts.service';

const UNEXPORTED = { status: 'approved', batchId: IsNull() } as const;

const sumOf = (payouts: Payout[]): MinorUnits => payouts.reduce((sum, { amount }) => sum + amount, 0);

/** Asked before a file for the bank is made or handed over. */
export interface BankFileCheck {
  /** Throws if it knows of a danger. */
  requireSafe(): Promise<void>;
}

/** The files for the bank. Making one is the last check before money leaves. */
@Injectable()
export class PayoutBatchesService implements OnApplicationBootstrap {
  readonly checks = new Registry<{ restores: BankFileCheck }>('check of bank files', ['restores']);

  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerService,
    private readonly balances: BalancesService,
    private readonly payouts: PayoutsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  onApplicationBootstrap(): void {
    this.checks.requireAll();
  }

  /** Takes every approved payout that is in no batch yet, and fails those that a balance no longer covers. */
  @Transactional()
  async export(admin: Actor): Promise<PayoutExportResponse> {
    for (const check of this.checks.requireAll()) await check.requireSafe();
    // In one order, so that two exports cannot each hold a balance that the other waits for.
    const waiting = await this.database.tx.find(Payout, { where: UNEXPORTED, order: { teacherId: 'ASC' } });
    const covered: Payout[] = [];
    let stopped = 0;
    for (const teacherId of new Set(waiting.map((payout) => payout.teacherId))) {
      await this.ledger.lockBalance(teacherId);
      const theirs = await this.database.tx.find(Payout, {
        where: { ...UNEXPORTED, teacherId },
        order: { id: 'DESC' },
      });
      for (const payout of theirs) {
        // Approval has already taken it out of the balance.
        if ((await this.balances.owedTo(teacherId)).available >= 0) covered.push(payout);
        else {
          await this.payouts.stop(payout, 'balance_fell');
          stopped += 1;
        }
      }
    }
    return { batchId: covered.length > 0 ? await this.store(admin, covered) : null, size: covered.length, stopped };
  }

  async list(query: PageQuery): Promise<Page<PayoutBatchResponse>> {
    const batches = await paginate(
      this.database.kysely.selectFrom('payoutBatches').selectAll().orderBy('id', 'desc'),
      query,
    );
    const waiting = await this.database.tx.findBy(Payout, {
      status: 'approved',
      batchId: In(batches.items.map(({ id }) => id)),
    });
    return batches.map(({ id, size, total, exportedAt }) => ({
      id,
      size,
      total: toDecimal(total),
      waiting: waiting.filter(({ batchId }) => batchId === id).length,
      exportedAt,
    }));
  }

  /** Leaves out what has since been marked paid or failed, which the bank must not be given again. */
  async download(admin: Actor, batchId: number): Promise<AsyncIterable<Row<'payouts'>[]>> {
    if (!(await this.database.tx.existsBy(PayoutBatch, { id: batchId }))) throw payoutErrors.BATCH_NOT_FOUND();
    for (const check of this.checks.requireAll()) await check.requireSafe();
    const waiting = this.database.kysely
      .selectFrom('payouts')
      .selectAll()
      .where('batchId', '=', batchId)
      .where('status', '=', 'approved');
    const rows = await countRows(waiting);
    if (rows === 0) throw payoutErrors.BATCH_FINISHED();
    await this.audit.record(admin, 'payout_batch.downloaded', batchId, { rows });
    return inBatches(waiting, 'id');
  }

  private async store(admin: Actor, payouts: Payout[]): Promise<number> {
    const [size, total] = [payouts.length, sumOf(payouts)];
    const { id: batchId } = await this.database.tx.save(
      this.database.tx.create(PayoutBatch, { size, total, exportedAt: this.clock.now() }),
    );
    await this.database.tx.update(Payout, { id: In(payouts.map(({ id }) => id)) }, { batchId });
    await this.audit.record(admin, 'payout_batch.exported', batchId, { rows: size, amount: total });
    return batchId;
  }
}
