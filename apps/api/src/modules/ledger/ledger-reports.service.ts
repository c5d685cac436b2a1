import type { MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type AliasableExpression, type Expression, type SqlBool } from 'kysely';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  inBatches,
  isAmong,
  orZero,
  paginateMatches,
  totalsBetween,
  type ColumnsOf,
  type Page,
  type PageQuery,
  type Select,
} from '../../platform';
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

type EntryTables = 'ledgerEntries' | 'ledgerPostings';

/** The sum of the entries that meet a condition, with credits as positive. */
const credit = (eb: ColumnsOf<EntryTables>, condition: Expression<SqlBool>): AliasableExpression<MinorUnits> =>
  orZero(eb.neg(eb.fn.sum<MinorUnits>('amount').filterWhere(condition)));

const TOTALS = [
  'payments',
  'sales',
  'refunds',
  'teacherShare',
  'taxedSales',
  'vatOnSales',
  'taxedRefunds',
  'vatOnRefunds',
] as const;

const WITH_POSTING = { posting: true };

/** Every money figure on every screen comes from here. */
@Injectable()
export class LedgerReportsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
    private readonly clock: ClockService,
  ) {}

  /** The site's takings in a period, or of all time if none is given. */
  async siteTakings(period?: Period): Promise<SiteTakings> {
    const { sales, refunds, teacherShare, vatOnSales, vatOnRefunds, payments } = await this.totalsIn(period);
    const revenue = sales - refunds;
    return {
      revenue,
      teacherShare,
      platformShare: revenue - teacherShare,
      vat: vatOnSales - vatOnRefunds,
      salesMade: payments,
    };
  }

  /** Reads every posting of each order line that the teacher has a share in, because a share may be granted after its sale. */
  takingsOf(teacherId: number): Promise<TeacherTakings> {
    const sales = this.entries()
      .select((eb) => {
        const isTheirs = eb('teacherId', '=', teacherId);
        return [
          credit(eb, eb('account', 'in', ['teacher_payable', 'platform_revenue'])).as('revenue'),
          credit(eb, isTheirs).as('share'),
          credit(eb, isTheirs.and('availableAt', '>', this.clock.now())).as('pending'),
          credit(eb, eb('account', '=', 'gateway_clearing')).as('clearing'),
        ];
      })
      .where('orderLineId', 'in', this.entries().select('orderLineId').where('teacherId', '=', teacherId))
      .groupBy('orderLineId');
    return this.database.kysely
      .selectFrom(sales.as('sales'))
      .select(({ fn }) => [
        orZero(fn.sum('revenue')).as('revenue'),
        orZero(fn.sum('share')).as('teacherShare'),
        orZero(fn.sum('pending')).as('pendingTeacherShare'),
        fn.countAll<number>().filterWhere('clearing', '<', 0).as('salesCount'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** What refunds have left of a teacher's share of each of these order lines. */
  async sharesLeftOf(teacherId: number, lineIds: number[]): Promise<Map<number | null, MinorUnits>> {
    const shares = await this.entries()
      .select((eb) => ['orderLineId', credit(eb, eb('teacherId', '=', teacherId)).as('share')])
      .where((eb) => isAmong(eb.ref('orderLineId'), lineIds))
      .groupBy('orderLineId')
      .execute();
    return new Map(shares.map(({ orderLineId, share }) => [orderLineId, share]));
  }

  /** A teacher's shares less refunds in each period, from one pass over their entries. */
  async sharesIn(teacherId: number, periods: Period[]): Promise<MinorUnits[]> {
    const { shares } = await this.entries()
      .select((eb) => {
        const sums = periods.map(({ from, to }) => credit(eb, eb('occurredAt', '>=', from).and('occurredAt', '<', to)));
        return eb.fn<MinorUnits[]>('json_build_array', sums).as('shares');
      })
      .where('teacherId', '=', teacherId)
      .where('kind', '<>', 'payout')
      .executeTakeFirstOrThrow();
    return shares;
  }

  /** Shares less refunds and payouts. Only sales and their refunds wait for a window. */
  owedTo(teacherId: number, heldLineIds: number[]): Promise<Owed> {
    return this.entries()
      .select((eb) => {
        const isPending = eb('kind', '<>', 'payout').and('availableAt', '>', this.clock.now());
        const isHeld = eb('orderLineId', 'is not', null).and(isAmong(eb.ref('orderLineId'), heldLineIds));
        return [
          credit(eb, eb.and([eb.not(isPending), eb.not(isHeld)])).as('available'),
          credit(eb, isPending).as('pending'),
          credit(eb, eb.and([eb.not(isPending), isHeld])).as('held'),
        ];
      })
      .where('teacherId', '=', teacherId)
      .executeTakeFirstOrThrow();
  }

  async vatIn(period: Period): Promise<VatTotals> {
    const { sales, refunds, taxedSales, vatOnSales, taxedRefunds, vatOnRefunds } = await this.totalsIn(period);
    const untaxedSales = sales - refunds - (taxedSales - taxedRefunds);
    return { taxedSales, vatOnSales, taxedRefunds, vatOnRefunds, untaxedSales };
  }

  /** Every change to what a teacher is owed, newest first, each with its posting. */
  teacherLines(teacherId: number, query: PageQuery): Promise<Page<LedgerEntry>> {
    return this.pageOf(this.linesOf(teacherId), query);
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
    return this.pageOf(this.creditsOf(teacherId), query);
  }

  async *everyTeacherCredit(teacherId: number): AsyncGenerator<LedgerEntry[]> {
    for await (const batch of inBatches(this.creditsOf(teacherId), 'ledgerEntries.id'))
      yield this.database.load(LedgerEntry, batch, WITH_POSTING);
  }

  /** Reads the hourly totals that triggers keep, and so does not grow with the number of sales. */
  private totalsIn(period: Period | undefined): Promise<Record<(typeof TOTALS)[number], number>> {
    const hours = totalsBetween('ledgerHours', period?.from ?? sql`'-infinity'`, period?.to ?? sql`'infinity'`);
    return this.database.kysely
      .selectFrom(hours.as('hours'))
      .select(({ fn }) => TOTALS.map((total) => orZero(fn.sum(total)).as(total)))
      .executeTakeFirstOrThrow();
  }

  /** Asked for one page alone, PostgreSQL walks the whole site's postings by date in search of this teacher's. */
  private async pageOf(entries: Select<EntryTables, { id: number }>, query: PageQuery): Promise<Page<LedgerEntry>> {
    const page = await paginateMatches(this.database.kysely, entries, query);
    return this.database.loadPage(LedgerEntry, page, WITH_POSTING);
  }

  private creditsOf(teacherId: number): Select<EntryTables, { id: number }> {
    return this.linesOf(teacherId).where('kind', '=', 'sale');
  }

  private linesOf(teacherId: number): Select<EntryTables, { id: number }> {
    return this.entries()
      .select('ledgerEntries.id')
      .where('teacherId', '=', teacherId)
      .orderBy('occurredAt', 'desc')
      .orderBy('ledgerEntries.id', 'desc');
  }

  private entries(): Select<EntryTables> {
    return this.database.kysely
      .selectFrom('ledgerEntries')
      .innerJoin('ledgerPostings', 'ledgerPostings.id', 'ledgerEntries.postingId');
  }
}
