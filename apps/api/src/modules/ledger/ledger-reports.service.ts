import type { MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import { Clock, Database, inBatches, paginate, type Page, type PageQuery } from '../../platform';
import { SiteCalendar, type Period } from '../settings';
import { LedgerEntry } from './ledger.entities';

/** Sales less refunds. */
export interface Takings {
  /** Without VAT: the two shares together. */
  revenue: MinorUnits;
  teacherShare: MinorUnits;
  /** The part of the teacher's share that is still inside the refund window. */
  pendingTeacherShare: MinorUnits;
  platformShare: MinorUnits;
  vat: MinorUnits;
  salesCount: number;
}

export interface TakingsFilter {
  /** Only the postings that this teacher has a share in. */
  teacherId?: number;
  period?: Period;
}

/** The three parts of a teacher's balance. `held` is past its window, but may still be refunded. */
export type Owed = Record<'available' | 'pending' | 'held', MinorUnits>;

export type VatTotals = Record<
  'taxedSales' | 'vatOnSales' | 'taxedRefunds' | 'vatOnRefunds' | 'untaxedSales',
  MinorUnits
>;

const credit = (condition: string): string => `coalesce(-sum(entry.amount) FILTER (WHERE ${condition}), 0)::bigint`;

/** Every money figure on every screen comes from here. */
@Injectable()
export class LedgerReports {
  constructor(
    private readonly database: Database,
    private readonly calendar: SiteCalendar,
    private readonly clock: Clock,
  ) {}

  takings({ teacherId, period }: TakingsFilter = {}): Promise<Takings> {
    return this.database.row<Takings>(
      `SELECT ${credit(`entry.account IN ('teacher_payable', 'platform_revenue')`)} AS revenue,
              ${credit(`entry.account = 'teacher_payable'`)} AS "teacherShare",
              ${credit(`entry.account = 'teacher_payable' AND posting.available_at > $1`)} AS "pendingTeacherShare",
              ${credit(`entry.account = 'platform_revenue'`)} AS "platformShare",
              ${credit(`entry.account = 'vat_payable'`)} AS vat,
              count(*) FILTER (WHERE posting.kind = 'sale' AND entry.account = 'gateway_clearing') AS "salesCount"
       FROM ledger_postings posting JOIN ledger_entries entry ON entry.posting_id = posting.id
       WHERE posting.kind IN ('sale', 'refund')
         AND ($2::int IS NULL OR posting.id IN (SELECT posting_id FROM ledger_entries WHERE teacher_id = $2))
         AND posting.occurred_at >= $3 AND posting.occurred_at < $4`,
      [this.clock.now(), teacherId ?? null, period?.from ?? '-infinity', period?.to ?? 'infinity'],
    );
  }

  /** Shares less refunds and payouts. Only sales and their refunds wait for a window. */
  owedTo(teacherId: number, heldOrderIds: number[]): Promise<Owed> {
    const isPending = `posting.kind <> 'payout' AND posting.available_at > $2`;
    const isHeld = 'coalesce(posting.order_id = ANY($3), false)';
    return this.database.row(
      `SELECT ${credit(`NOT (${isPending}) AND NOT ${isHeld}`)} AS available, ${credit(isPending)} AS pending,
         ${credit(`NOT (${isPending}) AND ${isHeld}`)} AS held
       FROM ledger_entries entry JOIN ledger_postings posting ON posting.id = entry.posting_id WHERE entry.teacher_id = $1`,
      [teacherId, this.clock.now(), heldOrderIds],
    );
  }

  vatIn({ from, to }: Period): Promise<VatTotals> {
    const total = (of: string, condition: string): string =>
      `coalesce(sum(${of}) FILTER (WHERE ${condition}), 0)::bigint`;
    return this.database.row(
      `WITH moved AS (
         SELECT posting.kind, ${credit(`entry.account = 'vat_payable'`)} AS vat,
           ${credit(`entry.account IN ('teacher_payable', 'platform_revenue')`)} AS net
         FROM ledger_postings posting JOIN ledger_entries entry ON entry.posting_id = posting.id
         WHERE posting.kind <> 'payout' AND occurred_at >= $1 AND occurred_at < $2 GROUP BY posting.id)
       SELECT ${total('net', 'vat > 0')} AS "taxedSales", ${total('vat', 'vat > 0')} AS "vatOnSales",
         ${total('-net', 'vat < 0')} AS "taxedRefunds", ${total('-vat', 'vat < 0')} AS "vatOnRefunds",
         ${total('net', 'vat = 0')} AS "untaxedSales"
       FROM moved`,
      [from, to],
    );
  }

  /** Every change to what a teacher is owed, newest first, each with its posting. */
  teacherLines(teacherId: number, query: PageQuery): Promise<Page<LedgerEntry>> {
    return paginate(this.linesOf(teacherId), query);
  }

  entriesOf(postingIds: number[]): Promise<LedgerEntry[]> {
    return this.database.tx.findBy(LedgerEntry, { postingId: In(postingIds) });
  }

  /** The last six months, oldest first. */
  async takingsByMonth(teacherId?: number): Promise<(Takings & { month: string })[]> {
    const months = await this.calendar.lastMonths(6);
    return Promise.all(
      months.map(async (period) => ({ month: period.name, ...(await this.takings({ teacherId, period })) })),
    );
  }

  /** A teacher's shares of sales, newest first, each with its posting. */
  teacherCredits(teacherId: number, query: PageQuery): Promise<Page<LedgerEntry>> {
    return paginate(this.creditsOf(teacherId), query);
  }

  everyTeacherCredit(teacherId: number): AsyncIterable<LedgerEntry[]> {
    return inBatches(this.creditsOf(teacherId));
  }

  private creditsOf(teacherId: number): SelectQueryBuilder<LedgerEntry> {
    return this.linesOf(teacherId).andWhere(`posting.kind = 'sale'`);
  }

  private linesOf(teacherId: number): SelectQueryBuilder<LedgerEntry> {
    return this.database.tx
      .createQueryBuilder(LedgerEntry, 'entry')
      .innerJoinAndSelect('entry.posting', 'posting')
      .where({ teacherId })
      .orderBy('posting.occurredAt', 'DESC')
      .addOrderBy('entry.id', 'DESC');
  }
}
