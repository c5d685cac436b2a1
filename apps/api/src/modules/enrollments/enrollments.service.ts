import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  inBatches,
  matchesSearch,
  paginate,
  prepareQuery,
  Transactional,
  type Page,
  type Placeholders,
  type Select,
} from '../../platform';
import { COURSE_DETAILS, CoursesService } from '../courses';
import { Enrollment } from './enrollment.entity';
import { StoredProgressService } from './stored-progress.service';
import type { OwnedCoursesQuery, StudentListQuery } from './enrollments.requests';
import { AT_STAGE } from './study-stages';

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

const OWNS = prepareQuery((kysely, { userId, courseId }: Placeholders<{ userId: number; courseId: number }>) =>
  kysely.selectFrom('enrollments').select('id').where('userId', '=', userId).where('courseId', '=', courseId),
);

type Listed = Select<'enrollments' | 'courses', { id: number }>;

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
    return (await this.database.run(OWNS, { userId, courseId })).length > 0;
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
    const owned = this.newestFirst(query)
      .where('enrollments.userId', '=', userId)
      .where((eb) => matchesSearch(eb.ref('courses.searchText'), query.q));
    return this.database.loadPage(Enrollment, await paginate(owned, query), { course: COURSE_DETAILS });
  }

  async listTaughtBy(teacherId: number, query: StudentListQuery): Promise<Page<Enrollment>> {
    const page = await paginate(this.taughtBy(teacherId, query), query);
    return this.database.loadPage(Enrollment, page, { course: true, user: true });
  }

  async *everyTaughtBy(teacherId: number, query: StudentListQuery): AsyncIterable<Enrollment[]> {
    for await (const batch of inBatches(this.taughtBy(teacherId, query), 'enrollments.id'))
      yield await this.database.load(Enrollment, batch, { course: true, user: true });
  }

  /** Searches the students' names and addresses. */
  private taughtBy(teacherId: number, query: StudentListQuery): Listed {
    let taught = this.newestFirst(query).where('courses.teacherId', '=', teacherId);
    if (query.courseId !== undefined) taught = taught.where('enrollments.courseId', '=', query.courseId);
    if (!query.q) return taught;
    const matching = this.database.kysely
      .selectFrom('users')
      .select('id')
      .where((eb) => matchesSearch(eb.ref('searchText'), query.q));
    return taught.where('enrollments.userId', 'in', matching);
  }

  private newestFirst({ stage }: OwnedCoursesQuery): Listed {
    const listed = this.database.kysely
      .selectFrom('enrollments')
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .select('enrollments.id')
      .orderBy('enrollments.enrolledAt', 'desc')
      .orderBy('enrollments.id', 'desc');
    return stage ? listed.where(AT_STAGE[stage]) : listed;
  }
}
