import { Injectable } from '@nestjs/common';
import type { AliasableExpression } from 'kysely';
import { DatabaseService, orZero, totalsBetween, type Select } from '../../../platform';
import type { Period } from '../../settings';

type Totals = Record<'totalUsers' | 'totalTeachers' | 'totalCourses', number>;
type Additions = Record<'newUsers' | 'newTeachers' | 'newCourses', number>;
type Waiting = Record<'pendingApplications' | 'coursesInReview' | 'pendingRequests', number>;

/** Counts that the dashboard and the reports share. Deleted accounts and archived courses are in none of them. */
@Injectable()
export class SiteCountsService {
  constructor(private readonly database: DatabaseService) {}

  totals(): Promise<Totals> {
    return this.database.kysely
      .selectFrom('rowCounts')
      .select((eb) => [
        orZero(eb.fn.sum('count')).as('totalUsers'),
        orZero(eb.fn.sum<number>('count').filterWhere('kind', '=', 'teacher')).as('totalTeachers'),
        orZero(this.courses().where('status', '<>', 'archived').$asScalar()).as('totalCourses'),
      ])
      .where('list', '=', 'users')
      .executeTakeFirstOrThrow();
  }

  /** A teacher is new when first approved, however old the account. */
  addedIn({ from, to }: Period): Promise<Additions> {
    const { kysely } = this.database;
    const approvals = kysely.selectFrom('teacherApplications').where('status', '=', 'approved');
    const newTeachers = approvals
      .innerJoin('users', 'users.id', 'userId')
      .select(({ fn }) => fn.count<number>('userId').distinct().as('count'))
      .where('role', '=', 'teacher')
      .where('deletedAt', 'is', null)
      .where('decidedAt', '>=', from)
      .where('decidedAt', '<', to)
      .where((eb) =>
        eb.not(
          eb.exists(approvals.select('id').where('userId', '=', eb.ref('users.id')).where('decidedAt', '<', from)),
        ),
      );
    return kysely
      .selectFrom(totalsBetween('siteHours', from, to).as('added'))
      .select(({ fn }) => [
        orZero(fn.sum('users')).as('newUsers'),
        orZero(fn.sum('courses')).as('newCourses'),
        newTeachers.$asScalar().as('newTeachers'),
      ])
      .executeTakeFirstOrThrow();
  }

  /** What waits for an admin's decision. */
  waiting(): Promise<Waiting> {
    const { kysely } = this.database;
    const pendingIn = (table: 'teacherApplications' | 'serviceRequests'): AliasableExpression<number> =>
      kysely
        .selectFrom(table)
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('status', '=', 'pending')
        .$asScalar();
    return kysely
      .selectNoFrom([
        pendingIn('teacherApplications').as('pendingApplications'),
        orZero(this.courses().where('status', '=', 'in_review').$asScalar()).as('coursesInReview'),
        pendingIn('serviceRequests').as('pendingRequests'),
      ])
      .executeTakeFirstOrThrow();
  }

  private courses(): Select<'courseCounts', { count: number | null }> {
    return this.database.kysely
      .selectFrom('courseCounts')
      .select(({ fn }) => fn.sum<number | null>('count').as('count'));
  }
}
