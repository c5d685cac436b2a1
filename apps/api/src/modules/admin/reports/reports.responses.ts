import { NullableOutput, Output } from '../../../platform';
import type { ReportSpan } from './report-spans.service';

class ReportResponse {
  /** In days. */
  @Output() period!: number;
  @Output() firstDay!: string;
  @Output() lastDay!: string;
}

export const presentSpan = ({ days, firstDay, lastDay }: ReportSpan): ReportResponse => ({
  period: days,
  firstDay,
  lastDay,
});

class PointResponse {
  /** A day, such as `2027-01-15`, or in a year's report a month, such as `2027-01`. */
  @Output() bucket!: string;
}

export class RevenuePointResponse extends PointResponse {
  @Output() transactionCount!: number;
  @Output() sales!: number;
  @Output() refunds!: number;
  @Output() revenue!: number;
  @Output() teacherShare!: number;
  @Output() platformShare!: number;
  @Output() vat!: number;
}

export class RevenueSourceResponse {
  /** Null for services, and for courses that have no category. */
  @NullableOutput(String) name!: string | null;
  @NullableOutput(String) nameAr!: string | null;
  @Output() isServices!: boolean;
  @Output() revenue!: number;
}

/** Every amount but `vat` is without VAT. A refund counts on the day that it was made. */
export class RevenueReportResponse extends ReportResponse {
  /** The period's sales less its refunds. */
  @Output() totalRevenue!: number;
  /** Percent, against as many days before. */
  @NullableOutput(Number) revenueGrowth!: number | null;
  /** The calendar month so far, whatever the period. */
  @Output() monthlyRevenue!: number;
  /** Before refunds. */
  @NullableOutput(Number) avgTransaction!: number | null;
  @Output() transactionCount!: number;
  @Output() sales!: number;
  @Output() refunds!: number;
  @Output() teacherShare!: number;
  @Output() platformShare!: number;
  @Output() vat!: number;
  @Output([RevenuePointResponse]) series!: RevenuePointResponse[];
  @Output([RevenueSourceResponse]) sources!: RevenueSourceResponse[];
}

export class UsersPointResponse extends PointResponse {
  @Output() newUsers!: number;
  @Output() activeUsers!: number;
}

export class UsersReportResponse extends ReportResponse {
  @Output() totalUsers!: number;
  @Output() newUsers!: number;
  @Output() activeUsers!: number;
  /** A fraction: of those active in as many days before, the ones active in these too. */
  @NullableOutput(Number) retentionRate!: number | null;
  @Output() newTeachers!: number;
  @Output([UsersPointResponse]) series!: UsersPointResponse[];
}

export class CoursesPointResponse extends PointResponse {
  @Output() newEnrollments!: number;
  @Output() completions!: number;
}

export class CourseFiguresResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @NullableOutput(String) teacherName!: string | null;
  @Output() newEnrollments!: number;
  @Output() revenue!: number;
  /** This and the rating are of all time. */
  @NullableOutput(Number) completionRate!: number | null;
  @NullableOutput(Number) avgRating!: number | null;
}

export class CoursesReportResponse extends ReportResponse {
  @Output() totalCourses!: number;
  @Output() newCourses!: number;
  @Output() newEnrollments!: number;
  @Output() completions!: number;
  @Output([CoursesPointResponse]) series!: CoursesPointResponse[];
  /** The ten with most enrolments in the period. */
  @Output([CourseFiguresResponse]) topCourses!: CourseFiguresResponse[];
}

/** Of every enrolment and review, whatever the period: a week is too short to finish a course in. Rates are fractions. */
export class PerformanceReportResponse {
  @NullableOutput(Number) completionRate!: number | null;
  @NullableOutput(Number) avgRating!: number | null;
  @NullableOutput(Number) satisfactionRate!: number | null;
  @Output() totalReviews!: number;
}
