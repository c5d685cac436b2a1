import { MAX_ID, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { fillSeries, spansOf, type ReportSpan } from './report-spans.service';
import {
  presentSpan,
  type CourseFiguresResponse,
  type CoursesPointResponse,
  type CoursesReportResponse,
  type PerformanceReportResponse,
} from './reports.responses';
import { SiteCountsService } from './site-counts.service';

const TOP_COURSES = 10;
const BATCH_SIZE = 1000;

const MOVED = 'course_hours_between($1, $2)';
const TOP = `SELECT * FROM ${MOVED} WHERE enrollments > 0 ORDER BY enrollments DESC, revenue DESC, course_id LIMIT $3`;
const BATCH = `
  SELECT id AS course_id, enrollments, revenue FROM courses LEFT JOIN ${MOVED} ON course_id = id
  WHERE id <= $3 AND (status <> 'archived' OR enrollments > 0 OR postings > 0) ORDER BY id DESC LIMIT ${BATCH_SIZE}`;

/** The share of the enrolments that `row_counts` has under this condition that are finished. */
const completionRate = (condition: string): string =>
  `(SELECT coalesce(sum(count) FILTER (WHERE state = 'finished'), 0) / nullif(sum(count), 0)::float8 FROM row_counts WHERE ${condition})`;

@Injectable()
export class CoursesReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly counts: SiteCountsService,
  ) {}

  async over(span: ReportSpan): Promise<CoursesReportResponse> {
    const [{ totalCourses }, { newCourses }, points, topCourses] = await Promise.all([
      this.counts.totals(),
      this.counts.addedIn(span),
      this.points(span),
      this.figures(span, TOP, 'ORDER BY enrollments DESC, revenue DESC, id', TOP_COURSES),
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
    let upToId = MAX_ID;
    for (;;) {
      const batch = await this.figures(span, BATCH, 'ORDER BY id DESC', upToId);
      yield batch;
      const last = batch[BATCH_SIZE - 1];
      if (!last) return;
      upToId = last.id - 1;
    }
  }

  performance(): Promise<PerformanceReportResponse> {
    return this.database.row(
      `SELECT ${completionRate(`list = 'enrollments'`)} AS "completionRate",
              (sum(kind::int * count) / nullif(sum(count), 0))::float8 AS "avgRating",
              coalesce(sum(count) FILTER (WHERE kind::int >= 4), 0) / nullif(sum(count), 0)::float8 AS "satisfactionRate",
              coalesce(sum(count), 0)::bigint AS "totalReviews"
       FROM row_counts WHERE list = 'reviews'`,
    );
  }

  private points(span: ReportSpan): Promise<CoursesPointResponse[]> {
    const [spans, values] = spansOf(span);
    return this.database.rows(
      `SELECT bucket, enrollments AS "newEnrollments", completions FROM ${spans}, site_hours_between(since, until)`,
      values,
    );
  }

  private async figures(
    { from, to }: ReportSpan,
    chosen: string,
    order: string,
    value: number,
  ): Promise<CourseFiguresResponse[]> {
    const rows = await this.database.rows<CourseFiguresResponse>(
      `SELECT courses.id, coalesce(title, title_ar) AS title, coalesce(title_ar, title) AS "titleAr",
              rtrim(first_name || ' ' || last_name) AS "teacherName", coalesce(enrollments, 0) AS "newEnrollments",
              coalesce(revenue, 0) AS revenue,
              ${completionRate(`list = 'course_enrollments' AND kind = courses.id::text`)} AS "completionRate", rating AS "avgRating"
       FROM (${chosen}) chosen JOIN courses ON courses.id = course_id LEFT JOIN users ON users.id = teacher_id ${order}`,
      [from, to, value],
    );
    return rows.map((row) => ({ ...row, revenue: toDecimal(row.revenue) }));
  }
}
