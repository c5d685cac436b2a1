import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { Clock, Database, EventBus, paginate, Transactional, type Page, type PageQuery } from '../../platform';
import { CoursesService, withCourseDetails } from '../courses';
import { Enrollment } from './enrollment.entity';

export class Enrolled {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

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

  find(userId: number, courseId: number): Promise<Enrollment | null> {
    return this.database.tx.findOneBy(Enrollment, { userId, courseId });
  }

  isEnrolled(userId: number, courseId: number): Promise<boolean> {
    return this.database.tx.existsBy(Enrollment, { userId, courseId });
  }

  listOwnedBy(userId: number, query: PageQuery): Promise<Page<Enrollment>> {
    return paginate(withCourseDetails(this.newestFirst()).where({ userId }), query);
  }

  listTaughtBy(teacherId: number, query: PageQuery): Promise<Page<Enrollment>> {
    return paginate(
      this.newestFirst()
        .innerJoinAndSelect('enrollment.user', 'user')
        .where('course.teacherId = :teacherId', { teacherId }),
      query,
    );
  }

  /** Locks the enrolments of a course, or one person's, so that two counts of progress cannot overtake each other. */
  async lockForProgress(courseId: number, userId?: number): Promise<void> {
    // An enrolment that a purchase has not committed yet has no row that others can see to lock.
    if (userId !== undefined) await this.database.lock(`progress:${courseId}:${userId}`);
    await this.database.rows(
      'SELECT 1 FROM enrollments WHERE course_id = $1 AND ($2::int IS NULL OR user_id = $2) ORDER BY id FOR NO KEY UPDATE',
      [courseId, userId ?? null],
    );
  }

  async setProgress(courseId: number, students: { userId: number; progress: number }[]): Promise<void> {
    await this.database.rows(
      `UPDATE enrollments
       SET progress = given.progress, completed_at = coalesce(completed_at, CASE WHEN given.progress = 100 THEN $4::timestamptz END)
       FROM unnest($2::int[], $3::int[]) AS given (user_id, progress)
       WHERE course_id = $1 AND enrollments.user_id = given.user_id AND enrollments.progress <> given.progress`,
      [courseId, students.map(({ userId }) => userId), students.map(({ progress }) => progress), this.clock.now()],
    );
  }

  private newestFirst(): SelectQueryBuilder<Enrollment> {
    return this.database.tx
      .createQueryBuilder(Enrollment, 'enrollment')
      .innerJoinAndSelect('enrollment.course', 'course')
      .orderBy('enrollment.enrolledAt', 'DESC')
      .addOrderBy('enrollment.id', 'DESC');
  }
}
