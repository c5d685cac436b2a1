import type { MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import { ClockService, DatabaseService, inBatchesOld, paginateOld, type Page, type PageQuery } from '../../platform';
import { SiteCalendarService, type Period } from '../settings';
import { LedgerEntry } from './ledger.entities';

/** Sales less refunds. */
export interface Takings {
  /** Without VAT: the two shares together. */
  revenue: MinorUnits;
  teacherShare: MinorUnits;
}

export interface TeacherTakings extends Takings {
  /** The part of the teacher's share that is still inside the refund window. */
  pendingTeacherShare: MinorUnits;
  /** Without those that were refunded in full. */
  salesCount: number;
}

export interface SiteTakings extends Takings {
  platformShare: MinorUnits;
  vat: MinorUnits;
  /** Every sale that was made, whether or not it was refunded since. */
  salesMade: number;
}

/** The three parts of a teacher's balance. `held` is past its window, but may still be refunded. */
export type Owed = Record<'available' | 'pending' | 'held', MinorUnits>;

export type VatTotals = Record<
  'taxedSales' | 'vatOnSales' | 'taxedRefunds' | 'vatOnRefunds' | 'untaxedSales',
  MinorUnits
>;

const credit = (condition: string): string => `coalesce(-sum(entry.amount) FILTER (WHERE ${condition}), 0)::bigint`;
const kept = (amount: string): string => `coalesce(sum(${amount}), 0)::bigint`;

/** Every money figure on every screen comes from here. */
@Injectable()
export class LedgerReportsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
    private readonly clock: ClockService,
  ) {}

  /** From the hourly totals. Without a period, of all time. */
  siteTakings(period?: Period): Promise<SiteTakings> {
    return this.totalsIn(
      period,
      `${kept('sales - refunds')} AS revenue, ${kept('teacher_share')} AS "teacherShare",
       ${kept('sales - refunds - teacher_share')} AS "platformShare", ${kept('vat_on_sales - vat_on_refunds')} AS vat,
       ${kept('payments')} AS "salesMade"`,
    );
  }

  /** Of the orders that this teacher has a share in, whole: a share that was granted later is not in its sale's posting. */
  takingsOf(teacherId: number): Promise<TeacherTakings> {
    return this.database.row<TeacherTakings>(
      `SELECT ${kept('revenue')} AS revenue, ${kept('share')} AS "teacherShare", ${kept('pending')} AS "pendingTeacherShare",
              count(*) FILTER (WHERE clearing < 0) AS "salesCount"
       FROM (SELECT ${credit(`entry.account IN ('teacher_payable', 'platform_revenue')`)} AS revenue,
                    ${credit('entry.teacher_id = $2')} AS share,
                    ${credit('entry.teacher_id = $2 AND posting.available_at > $1')} AS pending,
                    ${credit(`entry.account = 'gateway_clearing'`)} AS clearing
             FROM ledger_postings posting JOIN ledger_entries entry ON entry.posting_id = posting.id
             WHERE posting.order_id IN (SELECT order_id FROM ledger_entries JOIN ledger_postings own ON own.id = posting_id
                                        WHERE teacher_id = $2)
             GROUP BY posting.order_id) sale`,
      [this.clock.now(), teacherId],
    );
  }

  /** What refunds have left of a teacher's share of each of these orders. */
  async sharesLeftOf(teacherId: number, orderIds: number[]): Promise<Map<number, MinorUnits>> {
    const rows = await this.database.arrays(
      `SELECT posting.order_id, ${credit('entry.teacher_id = $1')}
       FROM ledger_postings posting JOIN ledger_entries entry ON entry.posting_id = posting.id
       WHERE posting.order_id = ANY($2) GROUP BY 1`,
      [teacherId, orderIds],
    );
    return new Map(rows as [number, MinorUnits][]);
  }

  /** A teacher's shares less refunds in each period, from one pass over their entries. */
  async sharesIn(teacherId: number, periods: Period[]): Promise<MinorUnits[]> {
    const sums = periods.map((_, index) =>
      credit(`occurred_at >= $${2 + 2 * index} AND occurred_at < $${3 + 2 * index}`),
    );
    const [shares] = await this.database.arrays(
      `SELECT ${sums.join(', ')} FROM ledger_entries entry JOIN ledger_postings posting ON posting.id = entry.posting_id
       WHERE entry.teacher_id = $1 AND posting.kind <> 'payout'`,
      [teacherId, ...periods.flatMap(({ from, to }) => [from, to])],
    );
    return shares as MinorUnits[];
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

  vatIn(period: Period): Promise<VatTotals> {
    return this.totalsIn(
      period,
      `${kept('taxed_sales')} AS "taxedSales", ${kept('vat_on_sales')} AS "vatOnSales",
       ${kept('taxed_refunds')} AS "taxedRefunds", ${kept('vat_on_refunds')} AS "vatOnRefunds",
       ${kept('sales - refunds - taxed_sales + taxed_refunds')} AS "untaxedSales"`,
    );
  }

  /** Every change to what a teacher is owed, newest first, each with its posting. */
  teacherLines(teacherId: number, query: PageQuery): Promise<Page<LedgerEntry>> {
    return paginateOld(this.linesOf(teacherId), query);
  }

  entriesOf(postingIds: number[]): Promise<LedgerEntry[]> {
    return this.database.tx.findBy(LedgerEntry, { postingId: In(postingIds) });
  }

  /** The site's revenue, or one teacher's share, in the last six months, oldest first. */
  async takingsByMonth(teacherId?: number): Promise<{ month: string; amount: MinorUnits }[]> {
    const months = await this.calendar.lastMonths(6);
    const amounts = await (teacherId === undefined
      ? Promise.all(months.map(async (month) => (await this.siteTakings(month)).revenue))
      : this.sharesIn(teacherId, months));
    return months.map(({ name }, index) => ({ month: name, amount: amounts[index] ?? 0 }));
  }

  /** A teacher's shares of sales, newest first, each with its posting. */
  teacherCredits(teacherId: number, query: PageQuery): Promise<Page<LedgerEntry>> {
    return paginateOld(this.creditsOf(teacherId), query);
  }

  everyTeacherCredit(teacherId: number): AsyncIterable<LedgerEntry[]> {
    return inBatchesOld(this.creditsOf(teacherId));
  }

  private totalsIn<Totals>(period: Period | undefined, columns: string): Promise<Totals> {
    return this.database.row(`SELECT ${columns} FROM ledger_hours_between($1, $2)`, [
      period?.from ?? '-infinity',
      period?.to ?? 'infinity',
    ]);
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
