import { growthPercent, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, orZero, ratio } from '../../../platform';
import { EnrollmentsService } from '../../enrollments';
import { LedgerReportsService } from '../../ledger';
import { SiteCalendarService } from '../../settings';
import type { TeacherStatsResponse } from './analytics.responses';

type Figures<Name extends keyof TeacherStatsResponse> = Promise<Pick<TeacherStatsResponse, Name>>;

@Injectable()
export class TeacherStatsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly ledger: LedgerReportsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async of(teacherId: number): Promise<TeacherStatsResponse> {
    const { current, previous } = await this.calendar.monthToDate();
    const [courses, students, [earned = 0, earnedBefore = 0]] = await Promise.all([
      this.courses(teacherId, current.from),
      this.students(teacherId, current.from),
      this.ledger.sharesIn(teacherId, [current, previous]),
    ]);
    const earningsGrowth = growthPercent(earned, earnedBefore);
    return { ...courses, ...students, monthlyEarnings: toDecimal(earned), earningsGrowth };
  }

  private courses(
    teacherId: number,
    monthStart: Date,
  ): Figures<'totalCourses' | 'newCoursesThisMonth' | 'averageRating' | 'totalReviews'> {
    return this.database.kysely
      .selectFrom('courses')
      .select((eb) => [
        eb.fn.countAll<number>().as('totalCourses'),
        eb.fn.countAll<number>().filterWhere('createdAt', '>=', monthStart).as('newCoursesThisMonth'),
        ratio(eb.fn.sum(eb('rating', '*', eb.ref('reviewCount'))), eb.fn.sum('reviewCount')).as('averageRating'),
        orZero(eb.fn.sum('reviewCount')).as('totalReviews'),
      ])
      .where('teacherId', '=', teacherId)
      .where('status', '<>', 'archived')
      .executeTakeFirstOrThrow();
  }

  /** A student counts once, and is new in the month of their first enrolment with this teacher. */
  private students(teacherId: number, monthStart: Date): Figures<'totalStudents' | 'newStudentsThisMonth'> {
    const students = this.enrollments
      .current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .select(({ fn }) => fn.min('enrollments.enrolledAt').as('since'))
      .where('courses.teacherId', '=', teacherId)
      .groupBy('enrollments.userId');
    return this.database.kysely
      .selectFrom(students.as('students'))
      .select(({ fn }) => [
        fn.countAll<number>().as('totalStudents'),
        fn.countAll<number>().filterWhere('since', '>=', monthStart).as('newStudentsThisMonth'),
      ])
      .executeTakeFirstOrThrow();
  }
}
