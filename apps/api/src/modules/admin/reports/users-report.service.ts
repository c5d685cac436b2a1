import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { fillSeries, spansOf, type ReportSpan } from './report-spans.service';
import { presentSpan, type UsersPointResponse, type UsersReportResponse } from './reports.responses';
import { SiteCountsService } from './site-counts.service';

@Injectable()
export class UsersReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly counts: SiteCountsService,
  ) {}

  async over(span: ReportSpan): Promise<UsersReportResponse> {
    const [{ totalUsers }, { newUsers, newTeachers }, activity, points] = await Promise.all([
      this.counts.totals(),
      this.counts.addedIn(span),
      this.activity(span),
      this.points(span),
    ]);
    const series = fillSeries(span, points, { newUsers: 0, activeUsers: 0 });
    return { ...presentSpan(span), totalUsers, newUsers, ...activity, newTeachers, series };
  }

  private activity(span: ReportSpan): Promise<Pick<UsersReportResponse, 'activeUsers' | 'retentionRate'>> {
    return this.database.row(
      `WITH person AS (
         SELECT min(day) < $2 AS was_active, max(day) >= $2 AS is_active
         FROM active_days WHERE day BETWEEN $1 AND $3 GROUP BY user_id)
       SELECT count(*) FILTER (WHERE is_active) AS "activeUsers",
              count(*) FILTER (WHERE is_active AND was_active)
                / nullif(count(*) FILTER (WHERE was_active), 0)::float8 AS "retentionRate"
       FROM person`,
      [span.previous.firstDay, span.firstDay, span.lastDay],
    );
  }

  private points(span: ReportSpan): Promise<UsersPointResponse[]> {
    const [spans, values] = spansOf(span);
    return this.database.rows(
      `SELECT bucket, coalesce((SELECT users FROM site_hours_between(since, until)), 0) AS "newUsers",
              (SELECT count(DISTINCT user_id) FROM active_days WHERE day BETWEEN first_day AND last_day) AS "activeUsers"
       FROM ${spans}`,
      values,
    );
  }
}
