import { growthPercent, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, NullableOutput, Output } from '../../platform';
import { LedgerReportsService } from '../ledger';
import { SiteCalendarService } from '../settings';
import { SiteCountsService } from './reports/site-counts.service';

/** What the month so far has added, against the same span of the month before. */
class GrowthResponse {
  @Output() current!: number;
  @Output() previous!: number;
  @NullableOutput(Number) percent!: number | null;
}

class MonthlyGrowthResponse {
  @Output() users!: GrowthResponse;
  @Output() teachers!: GrowthResponse;
  @Output() courses!: GrowthResponse;
  @Output() revenue!: GrowthResponse;
}

export class AdminStatsResponse {
  @Output() totalUsers!: number;
  @Output() totalTeachers!: number;
  /** Every course that is not archived. */
  @Output() totalCourses!: number;
  /** Payments less refunds, without VAT. */
  @Output() totalRevenue!: number;
  @Output() growth!: MonthlyGrowthResponse;
  @Output() pendingApplications!: number;
  @Output() coursesInReview!: number;
  @Output() pendingRequests!: number;
}

type Waiting = Pick<AdminStatsResponse, 'pendingApplications' | 'coursesInReview' | 'pendingRequests'>;

const growthOf = (current: number, previous: number): GrowthResponse => ({
  current,
  previous,
  percent: growthPercent(current, previous),
});

@Injectable()
export class AdminStatsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly counts: SiteCountsService,
    private readonly ledger: LedgerReportsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async overview(): Promise<AdminStatsResponse> {
    const [totals, { revenue }, growth, waiting] = await Promise.all([
      this.counts.totals(),
      this.ledger.siteTakings(),
      this.growth(),
      this.waiting(),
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

  private waiting(): Promise<Waiting> {
    return this.database.row(
      `SELECT (SELECT count(*) FROM teacher_applications WHERE status = 'pending') AS "pendingApplications",
              (SELECT coalesce(sum(count), 0)::bigint FROM course_counts WHERE status = 'in_review') AS "coursesInReview",
              (SELECT count(*) FROM service_requests WHERE status = 'pending') AS "pendingRequests"`,
    );
  }
}
