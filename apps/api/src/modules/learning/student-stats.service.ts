import { Injectable } from '@nestjs/common';
import { DatabaseService, givenFields, NullableOutput, Output, revisionOf } from '../../platform';
import { IS_COMPLETE, StoredProgressService } from '../enrollments';
import { SiteCalendarService } from '../settings';
import { StudyGoal } from './activity.entities';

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

const hours = (condition: string): string =>
  `(SELECT round(coalesce(sum(seconds), 0) / 36) / 100 FROM study_days WHERE user_id = $1 AND ${condition})`;

@Injectable()
export class StudentStatsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly progress: StoredProgressService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async of(userId: number): Promise<StudentStatsResponse> {
    await this.progress.catchUp(userId);
    const { current } = await this.calendar.monthToDate();
    const stats = await this.database.row<Omit<StudentStatsResponse, 'revision'>>(
      `SELECT count(*) AS "totalCourses",
         count(*) FILTER (WHERE ${IS_COMPLETE}) AS "completedCourses",
         count(*) FILTER (WHERE progress > 0 AND NOT ${IS_COMPLETE}) AS "inProgressCourses",
         round(avg(progress))::int AS "averageProgress",
         count(*) FILTER (WHERE completed_at >= $2) AS "coursesThisMonth",
         ${hours('TRUE')} AS "totalHours",
         ${hours('counted_until >= $2')} AS "hoursThisMonth",
         (SELECT coalesce(sum(points), 0) FROM achievements WHERE user_id = $1) AS points,
         (SELECT courses FROM study_goals WHERE user_id = $1) AS "coursesGoal",
         (SELECT hours FROM study_goals WHERE user_id = $1) AS "hoursGoal"
       FROM enrollments enrollment WHERE user_id = $1`,
      [userId, current.from],
    );
    return { ...stats, revision: revisionOf([stats.coursesGoal, stats.hoursGoal]) };
  }

  async setGoals(userId: number, goals: Partial<Pick<StudyGoal, 'courses' | 'hours'>>): Promise<void> {
    await this.database.tx.upsert(StudyGoal, { userId, ...givenFields(goals) }, ['userId']);
  }
}
