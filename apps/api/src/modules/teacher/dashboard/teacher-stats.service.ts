import { growthPercent, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, NullableOutput, Output } from '../../../platform';
import { LedgerReportsService } from '../../ledger';
import { SiteCalendarService } from '../../settings';

export class TeacherStatsResponse {
  @Output() totalCourses!: number;
  @Output() newCoursesThisMonth!: number;
  @Output() totalStudents!: number;
  @Output() newStudentsThisMonth!: number;
  @Output() monthlyEarnings!: number;
  /** Percent: the month so far against the same span of the month before. */
  @NullableOutput(Number) earningsGrowth!: number | null;
  @NullableOutput(Number) averageRating!: number | null;
  @Output() totalReviews!: number;
}

type Counts = Omit<TeacherStatsResponse, 'monthlyEarnings' | 'earningsGrowth'>;

@Injectable()
export class TeacherStatsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly ledger: LedgerReportsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async of(teacherId: number): Promise<TeacherStatsResponse> {
    const { current, previous } = await this.calendar.monthToDate();
    const [counts, [earned = 0, earnedBefore = 0]] = await Promise.all([
      this.counts(teacherId, current.from),
      this.ledger.sharesIn(teacherId, [current, previous]),
    ]);
    const earningsGrowth = growthPercent(earned, earnedBefore);
    return { ...counts, monthlyEarnings: toDecimal(earned), earningsGrowth };
  }

  /** A student counts once, and is new in the month of their first enrolment with this teacher. */
  private counts(teacherId: number, monthStart: Date): Promise<Counts> {
    return this.database.row<Counts>(
      `WITH student AS (
         SELECT min(enrolled_at) AS since FROM enrollments JOIN courses ON courses.id = course_id WHERE teacher_id = $1 GROUP BY user_id
       )
       SELECT count(*) AS "totalCourses",
              count(*) FILTER (WHERE created_at >= $2) AS "newCoursesThisMonth",
              (SELECT count(*) FROM student) AS "totalStudents",
              (SELECT count(*) FROM student WHERE since >= $2) AS "newStudentsThisMonth",
              sum(rating * review_count) / nullif(sum(review_count), 0) AS "averageRating",
              coalesce(sum(review_count), 0) AS "totalReviews"
       FROM courses WHERE teacher_id = $1 AND status <> 'archived'`,
      [teacherId, monthStart],
    );
  }
}
