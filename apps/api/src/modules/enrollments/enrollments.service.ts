import { Injectable } from '@nestjs/common';
import { In, type SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  inBatchesOld,
  matchesSearchOld,
  paginateOld,
  Transactional,
  type Page,
} from '../../platform';
import { CoursesService, withCourseDetails } from '../courses';
import { Enrollment, IS_COMPLETE } from './enrollment.entity';
import { StoredProgressService } from './stored-progress.service';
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

const STAGES = { any: 'true', 'in-progress': `enrollment.progress > 0 AND NOT ${IS_COMPLETE}`, completed: IS_COMPLETE };

@Injectable()
export class EnrollmentsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly progress: StoredProgressService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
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

  async find(userId: number, courseId: number): Promise<Enrollment | null> {
    await this.progress.catchUp(userId);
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
  async listOwnedBy(userId: number, query: OwnedCoursesQuery): Promise<Page<Enrollment>> {
    await this.progress.catchUp(userId);
    const search = matchesSearchOld('course.searchText', query.q);
    const owned = withCourseDetails(this.newestFirst())
      .where({ userId })
      .andWhere(STAGES[query.stage ?? 'any'])
      .andWhere(search.sql, search.parameters);
    return paginateOld(owned, query);
  }

  listTaughtBy(teacherId: number, query: StudentListQuery): Promise<Page<Enrollment>> {
    return paginateOld(this.taughtBy(teacherId, query), query);
  }

  everyTaughtBy(teacherId: number, query: StudentListQuery): AsyncIterable<Enrollment[]> {
    return inBatchesOld(this.taughtBy(teacherId, query));
  }

  /** Searches the students' names and addresses. */
  private taughtBy(teacherId: number, query: StudentListQuery): SelectQueryBuilder<Enrollment> {
    const search = matchesSearchOld('user.searchText', query.q);
    return this.newestFirst()
      .innerJoinAndSelect('enrollment.user', 'user')
      .where(givenFields({ courseId: query.courseId }))
      .andWhere(STAGES[query.stage ?? 'any'])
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
