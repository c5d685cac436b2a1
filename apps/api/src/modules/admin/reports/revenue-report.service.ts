import { growthPercent, proportionOf, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform';
import { LedgerReports } from '../../ledger';
import { SiteCalendar } from '../../settings';
import { fillSeries, type ReportSpan } from './report-spans.service';
import {
  presentSpan,
  type RevenuePointResponse,
  type RevenueReportResponse,
  type RevenueSourceResponse,
} from './reports.responses';

/** The ledger's sales and refunds from `$1` up to `$2`, a row for each, in minor units. A refund's are negative. */
export const MOVEMENTS = `movement AS (
  SELECT kind, order_id, occurred_at, bool_or(account = 'gateway_clearing') AS moves_money,
         coalesce(-sum(amount) FILTER (WHERE account IN ('teacher_payable', 'platform_revenue')), 0) AS revenue,
         coalesce(-sum(amount) FILTER (WHERE account = 'teacher_payable'), 0) AS teacher_share,
         coalesce(-sum(amount) FILTER (WHERE account = 'vat_payable'), 0) AS vat
  FROM ledger_postings posting JOIN ledger_entries ON posting_id = posting.id
  WHERE kind IN ('sale', 'refund') AND occurred_at >= $1 AND occurred_at < $2 GROUP BY posting.id)`;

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
export class RevenueReport {
  constructor(
    private readonly database: Database,
    private readonly ledger: LedgerReports,
    private readonly calendar: SiteCalendar,
  ) {}

  async over(span: ReportSpan): Promise<RevenueReportResponse> {
    const [points, sources, before, month] = await Promise.all([
      this.points(span),
      this.sources(span),
      this.ledger.takings({ period: span.previous }),
      this.calendar.days().then((period) => this.ledger.takings({ period })),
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

  private points({ from, to, timezone, bucketPattern }: ReportSpan): Promise<RevenuePointResponse[]> {
    return this.database.rows(
      `WITH ${MOVEMENTS}
       SELECT to_char(occurred_at AT TIME ZONE $3, $4) AS bucket,
              count(*) FILTER (WHERE kind = 'sale' AND moves_money) AS "transactionCount",
              coalesce(sum(revenue) FILTER (WHERE kind = 'sale'), 0)::bigint AS sales,
              coalesce(-sum(revenue) FILTER (WHERE kind = 'refund'), 0)::bigint AS refunds,
              sum(revenue)::bigint AS revenue, sum(teacher_share)::bigint AS "teacherShare",
              sum(revenue - teacher_share)::bigint AS "platformShare", sum(vat)::bigint AS vat
       FROM movement GROUP BY 1`,
      [from, to, timezone, bucketPattern],
    );
  }

  private sources({ from, to }: ReportSpan): Promise<RevenueSourceResponse[]> {
    return this.database.rows(
      `WITH ${MOVEMENTS}
       SELECT name, name_ar AS "nameAr", course_id IS NULL AS "isServices", sum(revenue)::bigint AS revenue
       FROM movement JOIN orders ON orders.id = order_id
       LEFT JOIN courses ON courses.id = course_id LEFT JOIN categories ON categories.id = category_id
       GROUP BY categories.id, 3 ORDER BY 4 DESC, categories.id, 3`,
      [from, to],
    );
  }
}
