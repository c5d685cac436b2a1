import { growthPercent, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { LedgerReportsService } from '../ledger';
import { SiteCalendarService } from '../settings';
import type { AdminStatsResponse, GrowthResponse, MonthlyGrowthResponse } from './admin.responses';
import { SiteCountsService } from './reports/site-counts.service';

const growthOf = (current: number, previous: number): GrowthResponse => ({
  current,
  previous,
  percent: growthPercent(current, previous),
});

@Injectable()
export class AdminStatsService {
  constructor(
    private readonly counts: SiteCountsService,
    private readonly ledger: LedgerReportsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async overview(): Promise<AdminStatsResponse> {
    const [totals, { revenue }, growth, waiting] = await Promise.all([
      this.counts.totals(),
      this.ledger.siteTakings(),
      this.growth(),
      this.counts.waiting(),
    ]);
    return { ...totals, totalRevenue: toDecimal(revenue), growth, ...waiting };
  }

  private async growth(): Promise<MonthlyGrowthResponse> {
    const { current, previous } = await this.calendar.monthToDate();
    const [added, addedBefore, taken, takenBefore] = await Promise.all([
      this.counts.addedIn(current),
      this.counts.addedIn(previous),
      this.ledger.siteTakings(current),
      this.ledger.siteTakings(previous),
    ]);
    return {
      users: growthOf(added.newUsers, addedBefore.newUsers),
      teachers: growthOf(added.newTeachers, addedBefore.newTeachers),
      courses: growthOf(added.newCourses, addedBefore.newCourses),
      revenue: growthOf(toDecimal(taken.revenue), toDecimal(takenBefore.revenue)),
    };
  }
}
