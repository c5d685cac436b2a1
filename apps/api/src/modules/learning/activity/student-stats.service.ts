import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, givenFields, orZero, revisionOf } from '../../../platform';
import { AT_STAGE, EnrollmentsService, StoredProgressService } from '../../enrollments';
import { SiteCalendarService } from '../../settings';
import { StudyGoal } from './activity.entities';
import type { StudentStatsResponse } from './student-stats.responses';

@Injectable()
export class StudentStatsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly progress: StoredProgressService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async of(userId: number): Promise<StudentStatsResponse> {
    await this.progress.catchUp(userId);
    const { current } = await this.calendar.monthToDate();
    const { kysely } = this.database;
    const days = kysely
      .selectFrom('studyDays')
      .select((eb) => sql<number>`round(${orZero(eb.fn.sum('seconds'))} / 36) / 100`.as('hours'))
      .where('userId', '=', userId);
    const points = kysely
      .selectFrom('achievements')
      .select((eb) => orZero(eb.fn.sum('points')).as('points'))
      .where('userId', '=', userId);
    const goals = kysely.selectFrom('studyGoals').where('userId', '=', userId);
    const stats = await this.enrollments
      .current()
      .select((eb) => [
        eb.fn.countAll<number>().as('totalCourses'),
        eb.fn.countAll<number>().filterWhere(AT_STAGE.completed).as('completedCourses'),
        eb.fn.countAll<number>().filterWhere(AT_STAGE['in-progress']).as('inProgressCourses'),
        sql<number | null>`round(avg(${eb.ref('progress')}))`.as('averageProgress'),
        eb.fn.countAll<number>().filterWhere('completedAt', '>=', current.from).as('coursesThisMonth'),
        days.$asScalar().as('totalHours'),
        days.where('countedUntil', '>=', current.from).$asScalar().as('hoursThisMonth'),
        points.$asScalar().as('points'),
        goals.select('courses').as('coursesGoal'),
        goals.select('hours').as('hoursGoal'),
      ])
      .where('userId', '=', userId)
      .executeTakeFirstOrThrow();
    return { ...stats, revision: revisionOf([stats.coursesGoal, stats.hoursGoal]) };
  }

  async setGoals(userId: number, goals: Partial<Pick<StudyGoal, 'courses' | 'hours'>>): Promise<void> {
    await this.database.tx.upsert(StudyGoal, { userId, ...givenFields(goals) }, ['userId']);
  }
}
