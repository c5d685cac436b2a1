import { NullableOutput, Output } from '../../../platform';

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

/** The last seven days. */
class WeekResponse {
  @Output() enrollments!: number;
  @Output() lessonCompletions!: number;
  @Output() reviews!: number;
}

class FunnelResponse {
  @Output() started!: number;
  /** Opened day 2. */
  @Output() returned!: number;
  @Output() bought!: number;
}

export class TeacherGoalsResponse {
  @NullableOutput(Number) students!: number | null;
  @NullableOutput(Number) courses!: number | null;
  @NullableOutput(Number) earnings!: number | null;
  @Output() revision!: string;
}

/** Rates are fractions, and null when there is nothing to divide by. */
export class AnalyticsResponse {
  @Output() coursesCount!: number;
  @Output() studentsCount!: number;
  @Output() monthlyEarnings!: number;
  @NullableOutput(Number) averageRating!: number | null;
  @NullableOutput(Number) completionRate!: number | null;
  @NullableOutput(Number) engagementRate!: number | null;
  @NullableOutput(Number) satisfactionRate!: number | null;
  @Output() newStudentsThisMonth!: number;
  @Output() newCoursesThisMonth!: number;
  @Output() week!: WeekResponse;
  @Output() trials!: FunnelResponse;
  @Output() goals!: TeacherGoalsResponse;
}

export class LessonReachResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  /** Enrolled students who finished it. */
  @Output() completed!: number;
  /** Enrolled students for whom it is the first unfinished lesson. */
  @Output() stopped!: number;
}
