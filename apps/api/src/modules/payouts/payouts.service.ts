import { LEAST_PAYOUT, toDecimal, type MinorUnits, type PayoutStatus, type PayoutStop } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import {
  ClockService,
  countOf,
  DatabaseService,
  givenFields,
  paginate,
  Transactional,
  type Actor,
  type Page,
} from '../../platform';
import { AuditService } from '../audit';
import { LedgerService } from '../ledger';
import { NotificationsService } from '../notifications';
import { SettingsService } from '../settings';
import { BalancesService } from './balances.service';
import { BankAccount, Payout } from './payout.entities';
import { payoutErrors } from './payouts.errors';
import {
  accountChangedNotification,
  changedAfterExportNotification,
  payoutNotification,
} from './payouts.notifications';
import type { PayoutListQuery } from './payouts.requests';
import { BankAccountResponse } from './payouts.responses';

/** For each status, the statuses that a payout may move to it from. A bank can send a transfer back after it was marked paid. */
const REACHED_FROM = {
  approved: ['requested'],
  paid: ['approved'],
  failed: ['requested', 'approved', 'paid'],
} as const satisfies Partial<Record<PayoutStatus, PayoutStatus[]>>;

/** A payout leaves the teacher's balance when it is approved, and comes back if it then fails. */
@Injectable()
export class PayoutsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerService,
    private readonly balances: BalancesService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  /** Lists one teacher's payouts, or everyone's if no teacher is given. */
  async list(query: PayoutListQuery, teacherId?: number): Promise<Page<Payout>> {
    const payouts = this.database.kysely
      .selectFrom('payouts')
      .select('id')
      .where((eb) => eb.and(givenFields({ teacherId, status: query.status })))
      .orderBy('id', 'desc');
    const countAll = (): Promise<number> => countOf(this.database, 'payouts', { state: query.status });
    const page = await paginate(payouts, query, teacherId === undefined ? countAll : undefined);
    return this.database.loadPage(Payout, page, { teacher: true });
  }

  /** Payouts that are in no bank file yet fail, because the teacher no longer wants money sent to the old account. */
  @Transactional()
  async setBankAccount(teacher: Actor, { iban, holderName }: BankAccountResponse): Promise<void> {
    const [teacherId, changedAt] = [teacher.id, this.clock.now()];
    const cause = `bank-account:${teacherId}:${changedAt.getTime()}`;
    await this.ledger.lockBalance(teacherId);
    await this.audit.record(teacher, 'user.bank_account_changed', teacherId);
    await this.notifications.notify(teacherId, cause, accountChangedNotification(iban));
    if (await this.database.tx.existsBy(BankAccount, { teacherId, iban, holderName })) return;
    await this.database.tx.upsert(BankAccount, { teacherId, iban, holderName, changedAt }, ['teacherId']);
    for (const payout of await this.database.tx.findBy(Payout, { teacherId, status: In(['requested', 'approved']) })) {
      if (payout.batchId === null) await this.stop(payout, 'account_changed');
      else if (payout.iban !== iban)
        await this.notifications.notifyAdmins(`${cause}:${payout.id}`, changedAfterExportNotification(payout));
    }
  }

  /** Without an amount, the teacher asks for all that is payable. */
  @Transactional()
  async request(teacher: Actor, asked: MinorUnits | undefined): Promise<Payout> {
    await this.ledger.lockBalance(teacher.id);
    const account = await this.database.tx.findOneBy(BankAccount, { teacherId: teacher.id });
    if (!account) throw payoutErrors.BANK_ACCOUNT_MISSING();
    const payable = await this.requirePayable(teacher.id, asked);
    const amount = asked ?? payable;
    if (amount < Math.min(LEAST_PAYOUT, payable))
      throw payoutErrors.PAYOUT_TOO_SMALL({ min: toDecimal(Math.min(LEAST_PAYOUT, payable)) });
    const { teacherId, iban, holderName, changedAt } = account;
    const id = await this.database.insertUnlessTaken(Payout, {
      teacherId,
      amount,
      currency: (await this.settings.get()).currency,
      iban,
      holderName,
      accountChangedAt: changedAt,
      status: 'requested',
      createdAt: this.clock.now(),
    });
    if (id === null) throw payoutErrors.PAYOUT_ALREADY_REQUESTED();
    const payout = await this.get(id);
    await this.audit.record(teacher, 'payout.requested', id, { amount });
    await this.notifications.notifyAdmins(`payout:${id}`, payoutNotification(payout));
    return payout;
  }

  @Transactional()
  async move(admin: Actor, id: number, status: keyof typeof REACHED_FROM, note: string | null): Promise<Payout> {
    await this.ledger.lockBalance((await this.get(id)).teacherId);
    const before = await this.get(id);
    if (!REACHED_FROM[status].some((from) => from === before.status)) throw payoutErrors.PAYOUT_MOVED_ON();
    if (status === 'paid' && before.batchId === null) throw payoutErrors.PAYOUT_NOT_EXPORTED();
    // Asked again, because a refund may have come since the request.
    if (status === 'approved') await this.requirePayable(before.teacherId, before.amount);
    return this.change(admin, before, { status, note });
  }

  /** After a refund: fails, newest first, the payouts that the bank does not have yet and the balance no longer covers. */
  @Transactional()
  async stopUncovered(teacherId: number): Promise<void> {
    await this.ledger.lockBalance(teacherId);
    const waiting = await this.database.tx.find(Payout, {
      where: { teacherId, status: In(['requested', 'approved']), batchId: IsNull() },
      order: { id: 'DESC' },
    });
    for (const payout of waiting) {
      const { available, held } = await this.balances.owedTo(teacherId);
      // Approval has already taken it out of the balance.
      if (available + held >= (payout.status === 'requested' ? payout.amount : 0)) return;
      await this.stop(payout, 'balance_fell');
    }
  }

  /** Records a transfer that was made after the restored backup was taken. The backup may already hold its request. */
  @Transactional()
  async recordSent(
    admin: Actor,
    sent: Pick<Payout, 'teacherId' | 'amount' | 'currency' | 'iban' | 'holderName' | 'createdAt'>,
    note: string,
  ): Promise<void> {
    const [{ tx }, { teacherId, amount, createdAt }] = [this.database, sent];
    await this.ledger.lockBalance(teacherId);
    const payout =
      (await tx.findOneBy(Payout, { teacherId, amount, createdAt, status: Not('failed') })) ??
      (await tx.save(tx.create(Payout, { ...sent, accountChangedAt: createdAt, status: 'approved' })));
    await this.ledger.recordPayout(payout);
    if (payout.status !== 'paid') await this.change(admin, payout, { status: 'paid', note });
  }

  /** Fails a payout that is in no batch. Its teacher's balance must be locked. */
  async stop(payout: Payout, stop: PayoutStop): Promise<void> {
    await this.change(null, payout, { status: 'failed', stop });
  }

  async forgetTeacher(teacherId: number): Promise<void> {
    await this.database.kysely
      .updateTable('payouts')
      .set((eb) => ({ holderName: '', iban: eb.fn<string>('right', ['iban', eb.lit(4)]) }))
      .where('teacherId', '=', teacherId)
      .execute();
  }

  private async change(
    actor: Actor | null,
    before: Payout,
    changes: Pick<Payout, 'status'> & Partial<Pick<Payout, 'note' | 'stop'>>,
  ): Promise<Payout> {
    const [{ id }, { status }] = [before, changes];
    if (status === 'approved') await this.ledger.recordPayout(before);
    else if (status === 'failed' && before.status !== 'requested') await this.ledger.recordPayoutReturn(before);
    await this.database.tx.update(Payout, { id }, changes);
    const payout = await this.get(id);
    await this.audit.record(actor, `payout.${status}`, id, { amount: payout.amount });
    await this.notifications.notify(payout.teacherId, `payout-${status}:${id}`, payoutNotification(payout));
    return payout;
  }

  /** Gives all that is payable. The balance must be locked. */
  private async requirePayable(teacherId: number, asked: MinorUnits | undefined): Promise<MinorUnits> {
    const { available } = await this.balances.owedTo(teacherId);
    if (available <= 0) throw payoutErrors.NOTHING_PAYABLE();
    if (asked !== undefined && asked > available)
      throw payoutErrors.MORE_THAN_PAYABLE({ payable: toDecimal(available) });
    return available;
  }

  private async get(id: number): Promise<Payout> {
    const [payout] = await this.database.load(Payout, [{ id }], { teacher: true });
    if (!payout) throw payoutErrors.PAYOUT_NOT_FOUND();
    return payout;
  }
}
