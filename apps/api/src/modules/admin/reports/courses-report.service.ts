import { fullName, MAX_ID, toDecimal, type MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { expressionBuilder, type AliasableExpression, type Expression } from 'kysely';
import { DatabaseService, orZero, ratio, totalsBetween, type Tables } from '../../../platform';
import { presentCourseTitle } from '../../courses';
import { bucketsOf, fillSeries, type ReportSpan } from './report-spans.service';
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

/** What one course gained in a report's period. */
interface Gains {
  courseId: number;
  enrollments: number | null;
  revenue: MinorUnits | null;
}

/** The share of enrolments that are finished, on the whole site or in one course. */
function completionRate(courseId?: Expression<number>): AliasableExpression<number | null> {
  return expressionBuilder<Tables>()
    .selectFrom('rowCounts')
    .select(({ fn }) =>
      ratio(fn.sum<number>('count').filterWhere('state', '=', 'finished'), fn.sum('count')).as('rate'),
    )
    .where((eb) =>
      courseId
        ? eb('list', '=', 'course_enrollments').and('kind', '=', eb.cast<string>(courseId, 'text'))
        : eb('list', '=', 'enrollments'),
    )
    .$asScalar();
}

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
      this.topCourses(span),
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

  /** Newest first. An archived course is listed if it had enrolments or sales in the period, so that the columns still add up. */
  async *everyCourse(span: ReportSpan): AsyncGenerator<CourseFiguresResponse[]> {
    let upToId = MAX_ID;
    for (;;) {
      const batch = await this.coursesUpTo(upToId, span);
      yield batch;
      const last = batch[BATCH_SIZE - 1];
      if (!last) return;
      upToId = last.id - 1;
    }
  }

  /** The kept counts of reviews have the number of stars as their `kind`. */
  performance(): Promise<PerformanceReportResponse> {
    return this.database.kysely
      .selectFrom('rowCounts')
      .select((eb) => {
        const [stars, reviews] = [eb.cast<number>('kind', 'integer'), eb.fn.sum<number>('count')];
        return [
          completionRate().as('completionRate'),
          ratio(eb.fn.sum(eb(stars, '*', eb.ref('count'))), reviews).as('avgRating'),
          ratio(reviews.filterWhere(stars, '>=', 4), reviews).as('satisfactionRate'),
          orZero(reviews).as('totalReviews'),
        ];
      })
      .where('list', '=', 'reviews')
      .executeTakeFirstOrThrow();
  }

  private points(span: ReportSpan): Promise<CoursesPointResponse[]> {
    return this.database.kysely
      .selectFrom(bucketsOf(span))
      .crossJoinLateral((eb) => totalsBetween('siteHours', eb.ref('since'), eb.ref('until')).as('totals'))
      .select(['bucket', 'enrollments as newEnrollments', 'completions'])
      .execute();
  }

  private async topCourses({ from, to }: ReportSpan): Promise<CourseFiguresResponse[]> {
    const top = this.database.kysely
      .selectFrom(totalsBetween('courseHours', from, to).as('totals'))
      .select(['courseId', 'enrollments', 'revenue'])
      .where('enrollments', '>', 0)
      .orderBy('enrollments', 'desc')
      .orderBy('revenue', 'desc')
      .orderBy('courseId')
      .limit(TOP_COURSES);
    const figures = await this.figuresOf(top);
    return figures.sort((a, b) => b.newEnrollments - a.newEnrollments || b.revenue - a.revenue || a.id - b.id);
  }

  private coursesUpTo(id: number, { from, to }: ReportSpan): Promise<CourseFiguresResponse[]> {
    return this.figuresOf(
      this.database.kysely
        .selectFrom('courses')
        .leftJoin(totalsBetween('courseHours', from, to).as('totals'), 'totals.courseId', 'courses.id')
        .select(['courses.id as courseId', 'enrollments', 'revenue'])
        .where('courses.id', '<=', id)
        .where((eb) => eb('status', '<>', 'archived').or('enrollments', '>', 0).or('postings', '>', 0))
        .orderBy('courses.id', 'desc')
        .limit(BATCH_SIZE),
    );
  }

  /** Newest course first. */
  private async figuresOf(gains: AliasableExpression<Gains>): Promise<CourseFiguresResponse[]> {
    const courses = await this.database.kysely
      .selectFrom(gains.as('gains'))
      .innerJoin('courses', 'courses.id', 'gains.courseId')
      .leftJoin('users', 'users.id', 'courses.teacherId')
      .select(['courses.id', 'title', 'titleAr', 'rating', 'firstName', 'lastName', 'enrollments', 'revenue'])
      .select((eb) => completionRate(eb.ref('courses.id')).as('completionRate'))
      .orderBy('courses.id', 'desc')
      .execute();
    return courses.map(({ firstName, lastName, ...course }) => ({
      ...presentCourseTitle(course),
      teacherName: firstName === null || lastName === null ? null : fullName({ firstName, lastName }),
      newEnrollments: course.enrollments ?? 0,
      revenue: toDecimal(course.revenue ?? 0),
      completionRate: course.completionRate,
      avgRating: course.rating,
    }));
  }
}
