import { NullableOutput, Output } from '../../../platform';

export class StudentStatsResponse {
  @Output() totalCourses!: number;
  @Output() completedCourses!: number;
  @Output() inProgressCourses!: number;
  @NullableOutput(Number) averageProgress!: number | null;
  @Output() totalHours!: number;
  @Output() points!: number;
  @Output() coursesThisMonth!: number;
  @Output() hoursThisMonth!: number;
  @NullableOutput(Number) coursesGoal!: number | null;
  @NullableOutput(Number) hoursGoal!: number | null;
  /** Of the two goals. */
  @Output() revision!: string;
}
