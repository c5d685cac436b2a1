import { Injectable } from '@nestjs/common';
import { Between, In, type SelectQueryBuilder } from 'typeorm';
import {
  Clock,
  Database,
  EventBus,
  givenFields,
  inBatches,
  matchesSearch,
  paginate,
  Transactional,
  type Page,
} from '../../platform';
import { CoursesService, withCourseDetails } from '../courses';
import { Enrollment } from './enrollment.entity';
import type { OwnedCoursesQuery, StudentListQuery } from './enrollments.requests';

export class Enrolled {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

/** Someone no longer owns a course. Their progress in it is kept, in case they buy it again. */
export class Unenrolled {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

/** Someone's progress in a course reached 100 for the first time. */
export class CourseCompleted {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

const STAGES = { 'in-progress': Between(1, 99), completed: 100 };

@Injectable()
export class EnrollmentsService {
  constructor(
    private readonly database: Database,
    private readonly courses: CoursesService,
    private readonly events: EventBus,
    private readonly clock: Clock,
  ) {}

  /** Enrolling someone a second time changes nothing. */
  @Transactional()
  async enroll(userId: number, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    const id = await this.database.insertUnlessTaken(Enrollment, { userId, courseId, enrolledAt: this.clock.now() });
    if (id === null) return;
    await this.courses.addToEnrollmentCount(courseId, 1);
    await this.events.publish(new Enrolled(userId, courseId));
  }

  @Transactional()
  async unenroll(userId: number, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    if (!(await this.database.tx.delete(Enrollment, { userId, courseId })).affected) return;
    await this.courses.addToEnrollmentCount(courseId, -1);
    await this.events.publish(new Unenrolled(userId, courseId));
  }

  find(userId: number, courseId: number): Promise<Enrollment | null> {
    return this.database.tx.findOneBy(Enrollment, { userId, courseId });
  }

  async isEnrolled(userId: number, courseId: number): Promise<boolean> {
    const sql = 'SELECT 1 FROM enrollments WHERE user_id = $1 AND course_id = $2';
    return (await this.database.prepared(sql, [userId, courseId])).length > 0;
  }

  async enrolledAmong(userIds: number[], courseId: number): Promise<number[]> {
    const where = { userId: In(userIds), courseId };
    return (await this.database.tx.find(Enrollment, { select: { userId: true }, where })).map(({ userId }) => userId);
  }

  ownsAny(userId: number): Promise<boolean> {
    return this.database.tx.existsBy(Enrollment, { userId });
  }

  /** Searches as the catalogue does. */
  listOwnedBy(userId: number, query: OwnedCoursesQuery): Promise<Page<Enrollment>> {
    const search = matchesSearch('course.searchText', query.q);
    const owned = withCourseDetails(this.newestFirst())
      .where(givenFields({ userId, progress: query.stage && STAGES[query.stage] }))
      .andWhere(search.sql, search.parameters);
    return paginate(owned, query);
  }

  listTaughtBy(teacherId: number, query: StudentListQuery): Promise<Page<Enrollment>> {
    return paginate(this.taughtBy(teacherId, query), query);
  }

  everyTaughtBy(teacherId: number, query: StudentListQuery): AsyncIterable<Enrollment[]> {
    return inBatches(this.taughtBy(teacherId, query));
  }

  /** Locks the enrolments of a course, or one person's, so that two counts of progress cannot overtake each other. */
  async lockForProgress(courseId: number, userId?: number): Promise<void> {
    const ofCourse = 'SELECT 1 FROM enrollments WHERE course_id = $1';
    if (userId === undefined) {
      await this.database.rows(`${ofCourse} ORDER BY id FOR NO KEY UPDATE`, [courseId]);
      return;
    }
    // An enrolment that a purchase has not committed yet has no row that others can see to lock.
    await this.database.lock(`progress:${courseId}:${userId}`);
    await this.database.prepared(`${ofCourse} AND user_id = $2 FOR NO KEY UPDATE`, [courseId, userId]);
  }

  async setProgress(courseId: number, students: { userId: number; progress: number }[]): Promise<void> {
    await this.database.rows(
      `UPDATE enrollments SET progress = given.progress
       FROM unnest($2::int[], $3::int[]) AS given (user_id, progress)
       WHERE course_id = $1 AND enrollments.user_id = given.user_id AND enrollments.progress <> given.progress`,
      [courseId, students.map(({ userId }) => userId), students.map(({ progress }) => progress)],
    );
    const finished = students.flatMap(({ userId, progress }) => (progress === 100 ? [userId] : []));
    if (finished.length === 0) return;
    const firstTimers = await this.database.rows<{ userId: number }>(
      `UPDATE enrollments SET completed_at = $3 WHERE course_id = $1 AND user_id = ANY($2) AND completed_at IS NULL
       RETURNING user_id AS "userId"`,
      [courseId, finished, this.clock.now()],
    );
    for (const { userId } of firstTimers) await this.events.publish(new CourseCompleted(userId, courseId));
  }

  /** Searches the students' names and addresses. */
  private taughtBy(teacherId: number, query: StudentListQuery): SelectQueryBuilder<Enrollment> {
    const search = matchesSearch('user.searchText', query.q);
    return this.newestFirst()
      .innerJoinAndSelect('enrollment.user', 'user')
      .where(givenFields({ courseId: query.courseId, progress: query.stage && STAGES[query.stage] }))
      .andWhere('course.teacherId = :teacherId', { teacherId })
      .andWhere(search.sql, search.parameters);
  }

  private newestFirst(): SelectQueryBuilder<Enrollment> {
    return this.database.tx
      .createQueryBuilder(Enrollment, 'enrollment')
      .innerJoinAndSelect('enrollment.course', 'course')
      .orderBy('enrollment.enrolledAt', 'DESC')
      .addOrderBy('enrollment.id', 'DESC');
  }
}
