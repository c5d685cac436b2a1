import { MAX_ID, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform';
import { fillSeries, type ReportSpan } from './report-spans.service';
import {
  presentSpan,
  type CourseFiguresResponse,
  type CoursesPointResponse,
  type CoursesReportResponse,
  type PerformanceReportResponse,
} from './reports.responses';
import { MOVEMENTS } from './revenue-report.service';
import { SiteCounts } from './site-counts.service';

const TOP_COURSES = 10;
const BATCH_SIZE = 1000;

const COMPLETION_RATE = 'count(*) FILTER (WHERE progress = 100) / nullif(count(*), 0)::float8';

@Injectable()
export class CoursesReport {
  constructor(
    private readonly database: Database,
    private readonly counts: SiteCounts,
  ) {}

  async over(span: ReportSpan): Promise<CoursesReportResponse> {
    const [{ totalCourses }, { newCourses }, points, topCourses] = await Promise.all([
      this.counts.totals(),
      this.counts.addedIn(span),
      this.points(span),
      this.figures(span, 'joined.count > 0 ORDER BY joined.count DESC, revenue DESC, courses.id LIMIT $3', TOP_COURSES),
    ]);
    return {
      ...presentSpan(span),
      totalCourses,
      newCourses,
      newEnrollments: points.reduce((sum, { newEnrollments }) => sum + newEnrollments, 0),
      completions: points.reduce((sum, { completions }) => sum + completions, 0),
      series: fillSeries(span, points, { newEnrollments: 0, completions: 0 }),
      topCourses,
    };
  }

  /** Newest first. An archived course is there only if it moved in the period, so that the columns still add up. */
  async *everyCourse(span: ReportSpan): AsyncGenerator<CourseFiguresResponse[]> {
    const batchUpTo = `courses.id <= $3 AND (status <> 'archived' OR joined.count > 0 OR earned.revenue IS NOT NULL)
                       ORDER BY courses.id DESC LIMIT ${BATCH_SIZE}`;
    let upToId = MAX_ID;
    for (;;) {
      const batch = await this.figures(span, batchUpTo, upToId);
      yield batch;
      const last = batch[BATCH_SIZE - 1];
      if (!last) return;
      upToId = last.id - 1;
    }
  }

  performance(): Promise<PerformanceReportResponse> {
    return this.database.row(
      `SELECT (SELECT ${COMPLETION_RATE} FROM enrollments) AS "completionRate", avg(rating)::float8 AS "avgRating",
              count(*) FILTER (WHERE rating >= 4) / nullif(count(*), 0)::float8 AS "satisfactionRate",
              count(*) AS "totalReviews"
       FROM reviews`,
    );
  }

  private points({ from, to, timezone, bucketPattern }: ReportSpan): Promise<CoursesPointResponse[]> {
    const counted = (moment: string): string =>
      `(SELECT to_char(${moment} AT TIME ZONE $3, $4) AS bucket, count(*) FROM enrollments
        WHERE ${moment} >= $1 AND ${moment} < $2 GROUP BY 1)`;
    return this.database.rows(
      `SELECT bucket, coalesce(joined.count, 0) AS "newEnrollments", coalesce(finished.count, 0) AS completions
       FROM ${counted('enrolled_at')} joined FULL JOIN ${counted('completed_at')} finished USING (bucket)`,
      [from, to, timezone, bucketPattern],
    );
  }

  private async figures({ from, to }: ReportSpan, condition: string, value: number): Promise<CourseFiguresResponse[]> {
    const rows = await this.database.rows<CourseFiguresResponse>(
      `WITH ${MOVEMENTS}
       SELECT courses.id, coalesce(title, title_ar) AS title, coalesce(title_ar, title) AS "titleAr",
              first_name || ' ' || last_name AS "teacherName", coalesce(joined.count, 0) AS "newEnrollments",
              coalesce(earned.revenue, 0) AS revenue, joined.rate AS "completionRate", rating AS "avgRating"
       FROM courses LEFT JOIN users ON users.id = teacher_id
       LEFT JOIN (SELECT course_id, count(*) FILTER (WHERE enrolled_at >= $1 AND enrolled_at < $2), ${COMPLETION_RATE} AS rate
                  FROM enrollments GROUP BY 1) joined ON joined.course_id = courses.id
       LEFT JOIN (SELECT course_id, sum(revenue)::bigint AS revenue
                  FROM movement JOIN orders ON orders.id = order_id GROUP BY 1) earned ON earned.course_id = courses.id
       WHERE ${condition}`,
      [from, to, value],
    );
    return rows.map((row) => ({ ...row, revenue: toDecimal(row.revenue) }));
  }
}
