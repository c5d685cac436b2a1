import { growthPercent, proportionOf, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, totalsBetween } from '../../../platform';
import { LedgerReportsService } from '../../ledger';
import { SiteCalendarService } from '../../settings';
import { bucketsOf, fillSeries, type ReportSpan } from './report-spans.service';
import {
  presentSpan,
  type RevenuePointResponse,
  type RevenueReportResponse,
  type RevenueSourceResponse,
} from './reports.responses';

type Amounts = Omit<RevenuePointResponse, 'bucket' | 'transactionCount'>;

const NOTHING = { transactionCount: 0, sales: 0, refunds: 0, revenue: 0, teacherShare: 0, platformShare: 0, vat: 0 };

/** Turns amounts in minor units into the decimals that a response holds. */
const decimals = (amountOf: (name: keyof Amounts) => number): Amounts => ({
  sales: toDecimal(amountOf('sales')),
  refunds: toDecimal(amountOf('refunds')),
  revenue: toDecimal(amountOf('revenue')),
  teacherShare: toDecimal(amountOf('teacherShare')),
  platformShare: toDecimal(amountOf('platformShare')),
  vat: toDecimal(amountOf('vat')),
});

@Injectable()
export class RevenueReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerReportsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async over(span: ReportSpan): Promise<RevenueReportResponse> {
    const [points, sources, before, month] = await Promise.all([
      this.points(span),
      this.sources(span),
      this.ledger.siteTakings(span.previous),
      this.calendar.days().then((period) => this.ledger.siteTakings(period)),
    ]);
    // The totals are sums of the series, so that the two agree even if a sale is made meanwhile.
    const total = (name: keyof typeof NOTHING): number => points.reduce((sum, point) => sum + point[name], 0);
    const { revenue, ...amounts } = decimals(total);
    const transactionCount = total('transactionCount');
    return {
      ...presentSpan(span),
      totalRevenue: revenue,
      revenueGrowth: growthPercent(total('revenue'), before.revenue),
      monthlyRevenue: toDecimal(month.revenue),
      avgTransaction: transactionCount ? toDecimal(proportionOf(total('sales'), 1, transactionCount)) : null,
      transactionCount,
      ...amounts,
      series: fillSeries(span, points, NOTHING).map((point) => ({ ...point, ...decimals((name) => point[name]) })),
      sources,
    };
  }

  private points(span: ReportSpan): Promise<RevenuePointResponse[]> {
    return this.database.kysely
      .selectFrom(bucketsOf(span))
      .crossJoinLateral((eb) => totalsBetween('ledgerHours', eb.ref('since'), eb.ref('until')).as('totals'))
      .select((eb) => {
        const revenue = eb('sales', '-', eb.ref('refunds'));
        return [
          'bucket',
          'payments as transactionCount',
          'sales',
          'refunds',
          revenue.as('revenue'),
          'teacherShare',
          eb(revenue, '-', eb.ref('teacherShare')).as('platformShare'),
          eb('vatOnSales', '-', eb.ref('vatOnRefunds')).as('vat'),
        ];
      })
      .execute();
  }

  /** The hourly totals keep the revenue of services under the course id 0. */
  private async sources({ from, to }: ReportSpan): Promise<RevenueSourceResponse[]> {
    const sources = await this.database.kysely
      .selectFrom(totalsBetween('courseHours', from, to).as('totals'))
      .leftJoin('courses', 'courses.id', 'totals.courseId')
      .leftJoin('categories', 'categories.id', 'courses.categoryId')
      .select((eb) => [
        'categories.name',
        'categories.nameAr',
        eb('totals.courseId', '=', 0).as('isServices'),
        eb.fn.sum<number>('totals.revenue').as('revenue'),
      ])
      .where('totals.postings', '>', 0)
      .groupBy(['categories.id', 'isServices'])
      .orderBy('revenue', 'desc')
      .orderBy('categories.id')
      .orderBy('isServices')
      .execute();
    return sources.map((source) => ({
      ...source,
      isServices: Boolean(source.isServices),
      revenue: toDecimal(source.revenue),
    }));
  }
}
