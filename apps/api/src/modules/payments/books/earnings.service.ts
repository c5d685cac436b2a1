import { proportionOf, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, Page, type PageQuery } from '../../../platform';
import { LedgerReportsService, type LedgerEntry } from '../../ledger';
import { presentPerson } from '../../users';
import type { EarningResponse, EarningsResponse, RevenueResponse } from './earnings.responses';
import { OrdersService } from '../orders/orders.service';

const RECENT_TRANSACTIONS = 10;

/** The ledger as teachers and admins read it. Orders' lines lend it their titles and learners. */
@Injectable()
export class EarningsService {
  constructor(
    private readonly ledger: LedgerReportsService,
    private readonly orders: OrdersService,
    private readonly clock: ClockService,
  ) {}

  async ofTeacher(teacherId: number): Promise<EarningsResponse> {
    const [total, months, recent] = await Promise.all([
      this.ledger.takingsOf(teacherId),
      this.ledger.takingsByMonth(teacherId),
      this.transactionsOf(teacherId, { limit: RECENT_TRANSACTIONS }),
    ]);
    return {
      stats: {
        totalEarnings: toDecimal(total.teacherShare),
        pendingEarnings: toDecimal(total.pendingTeacherShare),
        completedEarnings: toDecimal(total.teacherShare - total.pendingTeacherShare),
        thisMonthEarnings: toDecimal(months.at(-1)?.amount ?? 0),
        totalSales: total.salesCount,
        averageOrderValue: total.salesCount ? toDecimal(proportionOf(total.revenue, 1, total.salesCount)) : null,
      },
      months: months.map(({ month, amount }) => ({ month, amount: toDecimal(amount) })),
      recentTransactions: recent.items,
    };
  }

  async transactionsOf(teacherId: number, query: PageQuery): Promise<Page<EarningResponse>> {
    const credits = await this.ledger.teacherCredits(teacherId, query);
    return new Page(await this.describe(teacherId, credits.items), credits.total);
  }

  async *everyTransactionOf(teacherId: number): AsyncGenerator<EarningResponse[]> {
    for await (const credits of this.ledger.everyTeacherCredit(teacherId)) yield this.describe(teacherId, credits);
  }

  private async describe(teacherId: number, credits: LedgerEntry[]): Promise<EarningResponse[]> {
    const lineIds = credits.flatMap(({ posting }) => posting.orderLineId ?? []);
    const lines = await this.orders.linesById(lineIds);
    const shares = await this.ledger.sharesLeftOf(teacherId, lineIds);
    return credits.map(({ id, posting }) => {
      const line = lines.get(posting.orderLineId);
      if (!line) throw new Error(`Ledger posting ${posting.id} has no order line`);
      return {
        id,
        course: line.courseId === null ? null : { id: line.courseId, title: line.title, titleAr: line.titleAr },
        user: presentPerson(line.learner),
        date: posting.occurredAt,
        amount: toDecimal(shares.get(line.id) ?? 0),
        saleAmount: toDecimal(line.amount),
        refundedAmount: toDecimal(line.refundedAmount),
        isRefunded: line.status === 'refunded',
        status: posting.availableAt > this.clock.now() ? 'pending' : 'completed',
        availableAt: posting.availableAt,
      };
    });
  }

  async ofSite(): Promise<RevenueResponse> {
    const [total, months, refunded] = await Promise.all([
      this.ledger.siteTakings(),
      this.ledger.takingsByMonth(),
      this.orders.countRefundedSales(),
    ]);
    return {
      totalRevenue: toDecimal(total.revenue),
      teacherShare: toDecimal(total.teacherShare),
      platformShare: toDecimal(total.platformShare),
      vat: toDecimal(total.vat),
      totalSales: total.salesMade - refunded,
      months: months.map(({ month, amount }) => ({ month, amount: toDecimal(amount) })),
    };
  }
}
