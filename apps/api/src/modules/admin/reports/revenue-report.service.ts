import { growthPercent, proportionOf, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { LedgerReportsService } from '../../ledger';
import { SiteCalendarService } from '../../settings';
import { fillSeries, spansOf, type ReportSpan } from './report-spans.service';
import {
  presentSpan,
  type RevenuePointResponse,
  type RevenueReportResponse,
  type RevenueSourceResponse,
} from './reports.responses';

type Amounts = Omit<RevenuePointResponse, 'bucket' | 'transactionCount'>;

const NOTHING = { transactionCount: 0, sales: 0, refunds: 0, revenue: 0, teacherShare: 0, platformShare: 0, vat: 0 };

/** From amounts in minor units to those of a response. */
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
    // The totals are sums of the series, so a sale made meanwhile cannot set the two apart.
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
      sources: sources.map((source) => ({ ...source, revenue: toDecimal(source.revenue) })),
    };
  }

  private points(span: ReportSpan): Promise<RevenuePointResponse[]> {
    const [spans, values] = spansOf(span);
    return this.database.rows(
      `SELECT bucket, payments AS "transactionCount", sales, refunds, sales - refunds AS revenue,
              teacher_share AS "teacherShare", sales - refunds - teacher_share AS "platformShare",
              vat_on_sales - vat_on_refunds AS vat
       FROM ${spans}, ledger_hours_between(since, until)`,
      values,
    );
  }

  private sources({ from, to }: ReportSpan): Promise<RevenueSourceResponse[]> {
    return this.database.rows(
      `SELECT name, name_ar AS "nameAr", course_id = 0 AS "isServices", sum(revenue)::bigint AS revenue
       FROM (SELECT * FROM course_hours_between($1, $2) WHERE postings > 0) moved
       LEFT JOIN courses ON courses.id = course_id LEFT JOIN categories ON categories.id = category_id
       GROUP BY categories.id, 3 ORDER BY 4 DESC, categories.id, 3`,
      [from, to],
    );
  }
}
