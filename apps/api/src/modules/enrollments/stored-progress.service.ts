import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService } from '../../platform';

/** Someone has completed every required lesson of a course, for the first time. */
export class CourseCompleted {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

/** Someone's progress is about to be read, and the course's lessons have changed since it was counted. */
export class ProgressOutdated {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

export interface CountedProgress {
  userId: number;
  progress: number;
  /** Not the same as 100: a hidden lesson is left out of progress, and is still required. */
  isFinished: boolean;
  /** Of the curriculum, read in the same statement as the counts. */
  version: number;
}

/** The progress that an enrolment carries. A higher module counts it; the locks keep two counts from overtaking. */
@Injectable()
export class StoredProgressService {
  constructor(
    private readonly database: DatabaseService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  /** Call before reading one person's progress or what it earns: the jobs after an edit may not have reached them. */
  async catchUp(userId: number): Promise<void> {
    const outdated = await this.database.prepared<{ courseId: number }>(
      `SELECT course_id AS "courseId" FROM enrollments JOIN courses ON courses.id = course_id
       WHERE user_id = $1 AND counted_version <> curriculum_version`,
      [userId],
    );
    for (const { courseId } of outdated)
      await this.database.transaction(() => this.events.publish(new ProgressOutdated(userId, courseId)));
  }

  async lockOne(courseId: number, userId: number): Promise<void> {
    // An enrolment that a purchase has not committed yet has no row that others can see to lock.
    await this.database.lock(`progress:${courseId}:${userId}`);
    await this.database.prepared('SELECT 1 FROM enrollments WHERE course_id = $1 AND user_id = $2 FOR NO KEY UPDATE', [
      courseId,
      userId,
    ]);
  }

  lockBatch(courseId: number, afterId: number, size: number): Promise<{ id: number; userId: number }[]> {
    return this.database.rows(
      `SELECT id, user_id AS "userId" FROM enrollments WHERE course_id = $1 AND id > $2
       ORDER BY id LIMIT $3 FOR NO KEY UPDATE`,
      [courseId, afterId, size],
    );
  }

  async store(courseId: number, students: CountedProgress[]): Promise<void> {
    await this.database.rows(
      `UPDATE enrollments SET progress = given.progress, counted_version = given.version
       FROM unnest($2::int[], $3::int[], $4::int[]) AS given (user_id, progress, version)
       WHERE course_id = $1 AND enrollments.user_id = ANY($2) AND enrollments.user_id = given.user_id
         AND (enrollments.progress, counted_version) <> (given.progress, given.version)`,
      [
        courseId,
        students.map(({ userId }) => userId),
        students.map(({ progress }) => progress),
        students.map(({ version }) => version),
      ],
    );
    const finished = students.flatMap(({ userId, isFinished }) => (isFinished ? [userId] : []));
    if (finished.length === 0) return;
    const firstTimers = await this.database.rows<{ userId: number }>(
      `UPDATE enrollments SET completed_at = $3 WHERE course_id = $1 AND user_id = ANY($2) AND completed_at IS NULL
       RETURNING user_id AS "userId"`,
      [courseId, finished, this.clock.now()],
    );
    for (const { userId } of firstTimers) await this.events.publish(new CourseCompleted(userId, courseId));
  }
}
