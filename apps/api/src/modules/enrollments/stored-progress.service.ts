import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ClockService, DatabaseService, EventsService, isAmong, prepareQuery, type Placeholders } from '../../platform';
import { EntitlementsService } from '../access';

/** Someone has completed all that a course requires, for the first time. */
export class CourseCompleted {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

/** Someone's progress must be counted again: the course's items have changed, or their result in one of them. */
export class ProgressOutdated {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

export interface CountedProgress {
  userId: number;
  progress: number;
  /** Not the same as 100: a hidden item and attendance are left out of progress, and are still required. */
  isFinished: boolean;
  /** Of the curriculum, read in the same statement as the counts. */
  version: number;
}

const OUTDATED = prepareQuery((kysely, { userId }: Placeholders<{ userId: number }>) =>
  kysely
    .selectFrom('enrollments')
    .innerJoin('courses', 'courses.id', 'courseId')
    .select('courseId')
    .where('userId', '=', userId)
    .where('isCounted', 'is', true)
    .whereRef('countedVersion', '<>', 'curriculumVersion'),
);

const LOCK_ONE = prepareQuery((kysely, { courseId, userId }: Placeholders<{ courseId: number; userId: number }>) =>
  kysely
    .selectFrom('enrollments')
    .select('id')
    .where('courseId', '=', courseId)
    .where('userId', '=', userId)
    .forNoKeyUpdate(),
);

/**
 * The progress that an enrolment carries. A higher module counts it, and locks the enrolment first so that an older
 * count cannot overwrite a newer one. An edit of the course passes over ended enrolments, which are counted when they resume.
 */
@Injectable()
export class StoredProgressService {
  constructor(
    private readonly database: DatabaseService,
    private readonly entitlements: EntitlementsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  /** Call before reading one person's progress or what it earns: the jobs after an edit may not have reached them. */
  async catchUp(userId: number): Promise<void> {
    for (const { courseId } of await this.database.run(OUTDATED, { userId }))
      await this.database.transaction(() => this.events.publish(new ProgressOutdated(userId, courseId)));
  }

  async lockOne(courseId: number, userId: number): Promise<void> {
    // An enrolment that a purchase has not committed yet has no row that others can see to lock.
    await this.database.lock(`progress:${courseId}:${userId}`);
    await this.database.run(LOCK_ONE, { courseId, userId });
  }

  lockBatch(courseId: number, afterId: number, size: number): Promise<{ id: number; userId: number }[]> {
    return this.database.kysely
      .selectFrom('enrollments')
      .select(['id', 'userId'])
      .where('courseId', '=', courseId)
      .where('id', '>', afterId)
      .where('isCounted', 'is', true)
      .orderBy('id')
      .limit(size)
      .forNoKeyUpdate()
      .execute();
  }

  /** Work may be marked after its student's term has run out, so that is no bar to completing the course. A refund is. */
  async store(courseId: number, students: CountedProgress[]): Promise<void> {
    await this.storeCounts(courseId, students);
    const finished = students.flatMap(({ userId, isFinished }) => (isFinished ? [userId] : []));
    if (finished.length === 0) return;
    const firstTimers = await this.database.kysely
      .updateTable('enrollments')
      .set({ completedAt: this.clock.now() })
      .where('courseId', '=', courseId)
      .where((eb) => isAmong(eb.ref('userId'), finished))
      .where('completedAt', 'is', null)
      .where((eb) => this.entitlements.heldBy(eb.ref('enrollments.userId'), courseId, new Date(0)))
      .returning('userId')
      .execute();
    for (const { userId } of firstTimers) await this.events.publish(new CourseCompleted(userId, courseId));
  }

  /** Writes only the rows that change. */
  private async storeCounts(courseId: number, students: CountedProgress[]): Promise<void> {
    const { kysely } = this.database;
    const all = (name: 'userId' | 'progress' | 'version'): number[] => students.map((student) => student[name]);
    const given = kysely.selectNoFrom(
      (['userId', 'progress', 'version'] as const).map((name) => sql<number>`unnest(${all(name)}::int[])`.as(name)),
    );
    await kysely
      .updateTable('enrollments')
      .from(given.as('given'))
      .set((eb) => ({ progress: eb.ref('given.progress'), countedVersion: eb.ref('given.version') }))
      .where('courseId', '=', courseId)
      // The join implies this, but without it PostgreSQL may read every enrolment of the course.
      .where((eb) => isAmong(eb.ref('enrollments.userId'), all('userId')))
      .whereRef('enrollments.userId', '=', 'given.userId')
      .where((eb) =>
        eb(eb.refTuple('enrollments.progress', 'countedVersion'), '<>', eb.refTuple('given.progress', 'given.version')),
      )
      .execute();
  }
}
