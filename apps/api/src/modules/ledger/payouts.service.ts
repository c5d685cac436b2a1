import { choiceRule, PAYOUT_STATUSES, toDecimal, type MinorUnits, type PayoutStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import {
  Clock,
  Database,
  givenFields,
  inBatches,
  Input,
  listLabels,
  PageQuery,
  paginate,
  Transactional,
  type Actor,
  type Page,
} from '../../platform';
import { AuditService } from '../audit';
import { NotificationsService } from '../notifications';
import { SettingsService } from '../settings';
import { LedgerReports } from './ledger-reports.service';
import { LedgerService } from './ledger.service';
import { BankAccount, Payout } from './payout.entities';
import { payoutErrors } from './payouts.errors';
import { accountChangedMessage, payoutMessage } from './payouts.messages';
import { BankAccountResponse, type BalanceResponse } from './payouts.responses';

/** The states from which each can be reached. A bank can send a transfer back after it was marked paid. */
const REACHED_FROM = {
  approved: ['requested'],
  paid: ['approved'],
  failed: ['requested', 'approved', 'paid'],
} as const satisfies Partial<Record<PayoutStatus, PayoutStatus[]>>;

export class PayoutListQuery extends PageQuery {
  @Input({ label: listLabels.status, rule: choiceRule(PAYOUT_STATUSES) }, 'optional') status?: PayoutStatus;
}

/** A payout leaves the teacher's balance when it is approved, and comes back if it then fails. */
@Injectable()
export class Payouts {
  constructor(
    private readonly database: Database,
    private readonly ledger: LedgerService,
    private readonly reports: LedgerReports,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async balanceOf(teacherId: number): Promise<BalanceResponse> {
    const { available, pending } = await this.reports.owedTo(teacherId);
    const sum = async (status: PayoutStatus): Promise<MinorUnits> =>
      (await this.database.tx.sum(Payout, 'amount', { teacherId, status })) ?? 0;
    const [requested, approved, paid] = await Promise.all([sum('requested'), sum('approved'), sum('paid')]);
    const account = await this.database.tx.findOneBy(BankAccount, { teacherId });
    return {
      payable: toDecimal(available - requested),
      pending: toDecimal(pending),
      onItsWay: toDecimal(requested + approved),
      paidOut: toDecimal(paid),
      bankAccount: account && { iban: account.iban, holderName: account.holderName },
    };
  }

  /** One teacher's, or everyone's. */
  list(query: PayoutListQuery, teacherId?: number): Promise<Page<Payout>> {
    return paginate(
      this.withTeacher()
        .where(givenFields({ teacherId, status: query.status }))
        .orderBy('payout.id', 'DESC'),
      query,
    );
  }

  everyApproved(): AsyncIterable<Payout[]> {
    return inBatches(this.withTeacher().where({ status: 'approved' }));
  }

  @Transactional()
  async setBankAccount(teacher: Actor, { iban, holderName }: BankAccountResponse): Promise<void> {
    const changedAt = this.clock.now();
    await this.database.tx.upsert(BankAccount, { teacherId: teacher.id, iban, holderName, changedAt }, ['teacherId']);
    await this.audit.record(teacher, 'user.bank_account_changed', teacher.id);
    await this.notifications.notify(teacher.id, `bank-account:${changedAt.getTime()}`, accountChangedMessage(iban));
  }

  /** Without an amount, all that is payable. */
  @Transactional()
  async request(teacher: Actor, asked: MinorUnits | undefined): Promise<Payout> {
    const account = await this.database.tx.findOneBy(BankAccount, { teacherId: teacher.id });
    if (!account) throw payoutErrors.BANK_ACCOUNT_MISSING();
    const amount = await this.requirePayable(teacher.id, asked);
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
    await this.notifications.notifyAdmins(`payout:${id}`, payoutMessage(payout));
    return payout;
  }

  @Transactional()
  async move(admin: Actor, id: number, status: keyof typeof REACHED_FROM, note: string | null): Promise<Payout> {
    await this.ledger.lockBalance((await this.get(id)).teacherId);
    const before = await this.get(id);
    if (!REACHED_FROM[status].some((from) => from === before.status)) throw payoutErrors.PAYOUT_MOVED_ON();
    if (status === 'approved') {
      // Asked again, because a refund may have come since the request.
      await this.requirePayable(before.teacherId, before.amount);
      await this.ledger.recordPayout(before);
    } else if (status === 'failed' && before.status !== 'requested') await this.ledger.recordPayoutReturn(before);
    await this.database.tx.update(Payout, { id }, { status, note });
    const payout = await this.get(id);
    await this.audit.record(admin, `payout.${status}`, id, { amount: payout.amount });
    await this.notifications.notify(payout.teacherId, `payout-${status}:${id}`, payoutMessage(payout));
    return payout;
  }

  /** A payout that is still on its way keeps its account, so that it can be paid. */
  async forgetTeacher(teacherId: number): Promise<void> {
    await this.database.tx.update(
      Payout,
      { teacherId, status: In(['paid', 'failed']) },
      { holderName: '', iban: () => 'right(iban, 4)' },
    );
  }

  private async requirePayable(teacherId: number, asked: MinorUnits | undefined): Promise<MinorUnits> {
    await this.ledger.lockBalance(teacherId);
    const { available } = await this.reports.owedTo(teacherId);
    if (available <= 0) throw payoutErrors.NOTHING_PAYABLE();
    if (asked !== undefined && asked > available)
      throw payoutErrors.MORE_THAN_PAYABLE({ payable: toDecimal(available) });
    return asked ?? available;
  }

  private async get(id: number): Promise<Payout> {
    const payout = await this.withTeacher().where({ id }).getOne();
    if (!payout) throw payoutErrors.PAYOUT_NOT_FOUND();
    return payout;
  }

  private withTeacher(): SelectQueryBuilder<Payout> {
    return this.database.tx.createQueryBuilder(Payout, 'payout').innerJoinAndSelect('payout.teacher', 'teacher');
  }
}
