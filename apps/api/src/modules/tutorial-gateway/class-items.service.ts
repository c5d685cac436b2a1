import { plannedEnd, type Lock } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder } from 'kysely';
import { ClockService, DatabaseService, isAmong, type Actor } from '../../platform';
import { isInAudience, ONE_BY_ONE, PathService, type Standing } from '../access';
import { CoursesService, isOnStaff, ItemsService, type ItemChanges } from '../courses';
import { liveUntil } from './live-times';
import type { LiveSession } from './live.entities';

/** Live classes as items of the path: keeping their items, and who is kept out of them. */
@Injectable()
export class ClassItemsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
    private readonly path: PathService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.path.kinds.register('live', {
      isDone: (kysely, userId, sessionId) =>
        expressionBuilder().exists(
          kysely
            .selectFrom('registerEntries')
            .select('registerEntries.userId')
            .where('registerEntries.sessionId', '=', sessionId)
            .where('registerEntries.userId', '=', userId)
            .where('registerEntries.isPresent', 'is', true)
            .offset(ONE_BY_ONE),
        ),
      standings: (userIds, sessionIds) => this.standings(userIds, sessionIds),
    });
  }

  /** Call in the transaction that saves the class. */
  async keep(session: LiveSession, rules?: ItemChanges): Promise<void> {
    const { id, courseId, title, startsAt, intakeId } = session;
    await this.courses.lock(courseId);
    if (session.cancelledAt) return this.items.remove('live', id);
    const endsAt = session.completedAt ?? plannedEnd(session);
    const facts = { courseId, title, titleAr: title, isPublished: true, startsAt, endsAt, intakeId };
    await this.items.put('live', id, facts, rules);
  }

  /** Those of these people whom the class is held for. */
  async audienceAmong({ intakeId }: LiveSession, userIds: number[]): Promise<number[]> {
    if (intakeId === null) return userIds;
    const members = await this.database.kysely
      .selectFrom('users')
      .select('id')
      .where((eb) => eb.and([isAmong(eb.ref('id'), userIds), isInAudience(eb.ref('users.id'), intakeId)]))
      .execute();
    return members.map(({ id }) => id);
  }

  /** The locks on these classes for one person, by the class's id. */
  async locksOn(sessions: LiveSession[], actor: Actor): Promise<Map<number, Lock>> {
    const studied = sessions.filter(({ course }) => !isOnStaff(course, actor));
    const locks = new Map<number, Lock>();
    for (const id of await this.coursesThatLock(studied))
      for (const { kind, subjectId, lock } of await this.path.of({ id }, actor.id))
        if (kind === 'live' && lock) locks.set(subjectId, lock);
    return locks;
  }

  /** The locks on one class for these students, by the student's id. */
  async locksAmong(session: LiveSession, userIds: number[]): Promise<Map<number, Lock>> {
    const locks = new Map<number, Lock>();
    if (userIds.length === 0 || (await this.coursesThatLock([session])).length === 0) return locks;
    for (const [userId, steps] of await this.path.ofMany(session.course, userIds)) {
      const lock = steps.find(({ kind, subjectId }) => kind === 'live' && subjectId === session.id)?.lock;
      if (lock) locks.set(userId, lock);
    }
    return locks;
  }

  /** Most classes have no rule that could lock them, which spares reading anyone's path. */
  private async coursesThatLock(sessions: LiveSession[]): Promise<number[]> {
    if (sessions.length === 0) return [];
    const ids = sessions.map(({ id }) => id);
    const rows = await this.database.kysely
      .selectFrom('courseItems')
      .select('courseId')
      .distinct()
      .where('kind', '=', 'live')
      .where((eb) => isAmong(eb.ref('subjectId'), ids))
      .where((eb) =>
        eb.or([
          eb('waitsForPrevious', 'is', true),
          eb('opensAt', 'is not', null),
          eb('opensAfterDays', 'is not', null),
          eb.exists(eb.selectFrom('intakeReleases').select('itemId').whereRef('itemId', '=', 'courseItems.id')),
        ]),
      )
      .execute();
    return rows.map(({ courseId }) => courseId);
  }

  /** Nobody has missed a class on an outside link until the staff have begun its register. */
  private async standings(userIds: number[], sessionIds: number[]): Promise<Standing[]> {
    const { kysely } = this.database;
    const entered = await kysely
      .selectFrom('liveAttendance')
      .innerJoin('liveSessions', 'liveSessions.id', 'sessionId')
      .select(['userId', 'sessionId'])
      .where((eb) => eb.and([isAmong(eb.ref('userId'), userIds), isAmong(eb.ref('sessionId'), sessionIds)]))
      .where('isSettled', 'is', false)
      .execute();
    const unmarked = await kysely
      .selectFrom('liveSessions')
      .select('id as sessionId')
      .where((eb) => isAmong(eb.ref('id'), sessionIds))
      .where('outsideLink', 'is not', null)
      .where(liveUntil, '<=', this.clock.now())
      .where((eb) =>
        eb.not(
          eb.exists(eb.selectFrom('registerEntries').select('userId').whereRef('sessionId', '=', 'liveSessions.id')),
        ),
      )
      .execute();
    const standing = (userId: number, subjectId: number, state: Standing['state']): Standing => ({
      userId,
      subjectId,
      state,
      score: null,
      isLate: false,
    });
    return [
      ...entered.map(({ userId, sessionId }) => standing(userId, sessionId, 'started')),
      ...unmarked.flatMap(({ sessionId }) => userIds.map((userId) => standing(userId, sessionId, 'waiting'))),
    ];
  }
}
