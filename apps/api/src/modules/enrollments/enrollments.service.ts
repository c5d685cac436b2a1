import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import {
  ClockService,
  DatabaseService,
  EventsService,
  inBatches,
  matchesSearch,
  paginate,
  type Actor,
  type ColumnsOf,
  type Page,
  type Row,
  type Select,
} from '../../platform';
import { AccessEnded, AccessGained, CourseTakenBack, EntitlementsService } from '../access';
import { COURSE_DETAILS, CoursesService, staffedBy } from '../courses';
import { Enrollment } from './enrollment.entity';
import { StoredProgressService } from './stored-progress.service';
import type { OwnedCoursesQuery, StudentListQuery } from './enrollments.requests';
import { AT_STAGE } from './study-stages';

/** An enrolment has begun, or begun again. */
export class Enrolled {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

type Listed = Select<'enrollments' | 'courses', { id: number }>;

/** Keeps an enrolment for everyone who has had a course, and lists the enrolments of those who have it now. */
@Injectable()
export class EnrollmentsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly progress: StoredProgressService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(AccessGained, ({ userId, courseId }) => this.enroll(userId, courseId));
    this.events.on(AccessEnded, ({ userId, courseId }) => this.stopCounting(userId, courseId));
    // The certificate is revoked with it, and completing the course after a later grant earns a new one.
    this.events.on(CourseTakenBack, ({ userId, courseId }) =>
      this.database.tx.update(Enrollment, { userId, courseId }, { completedAt: null }),
    );
  }

  /** The enrolments of those who may study now. Every list of a course's students or a student's courses starts here. */
  current(): Select<'enrollments'> {
    return this.database.kysely.selectFrom('enrollments').where((eb) => this.isCurrent(eb));
  }

  /** `current`, with those whose term of access has run out, at any time or after `since`. A refund still leaves it. */
  kept(since = new Date(0)): Select<'enrollments'> {
    return this.database.kysely
      .selectFrom('enrollments')
      .where((eb) => this.entitlements.heldBy(eb.ref('enrollments.userId'), eb.ref('enrollments.courseId'), since));
  }

  isCurrent(eb: ColumnsOf<'enrollments'>): Expression<SqlBool> {
    return this.entitlements.heldBy(eb.ref('enrollments.userId'), eb.ref('enrollments.courseId'));
  }

  async find(userId: number, courseId: number): Promise<Row<'enrollments'> | null> {
    await this.progress.catchUp(userId);
    const own = this.current().selectAll().where('userId', '=', userId).where('courseId', '=', courseId);
    return (await own.executeTakeFirst()) ?? null;
  }

  /** Searches as the catalogue does. */
  async listOwnedBy(userId: number, query: OwnedCoursesQuery): Promise<Page<Enrollment>> {
    await this.progress.catchUp(userId);
    const owned = this.newestFirst(query)
      .where('enrollments.userId', '=', userId)
      .where((eb) => matchesSearch(eb.ref('courses.searchText'), query.q));
    return this.database.loadPage(Enrollment, await paginate(owned, query), { course: COURSE_DETAILS });
  }

  async listTaughtBy(member: Actor, query: StudentListQuery): Promise<Page<Enrollment>> {
    const page = await paginate(this.taughtBy(member, query), query);
    return this.database.loadPage(Enrollment, page, { course: true, user: true });
  }

  async *everyTaughtBy(member: Actor, query: StudentListQuery): AsyncIterable<Enrollment[]> {
    for await (const batch of inBatches(this.taughtBy(member, query), 'enrollments.id'))
      yield await this.database.load(Enrollment, batch, { course: true, user: true });
  }

  /** Someone who comes back is listed as the newest student, so their enrolment takes a new date and a new id. */
  private async enroll(userId: number, courseId: number): Promise<void> {
    // Finishing a lesson takes this lock before it touches the enrolment, and the two must not deadlock.
    await this.progress.lockOne(courseId, userId);
    // An entitlement may have run out so recently that the enrolment is still counted.
    await this.stopCounting(userId, courseId);
    const enrolledAt = this.clock.now();
    await this.database.kysely
      .insertInto('enrollments')
      .values({ userId, courseId, enrolledAt })
      .onConflict((conflict) =>
        conflict
          .columns(['userId', 'courseId'])
          .doUpdateSet((eb) => ({ id: eb.ref('excluded.id'), enrolledAt, isCounted: true })),
      )
      .execute();
    await this.courses.addToEnrollmentCount(courseId, 1);
    await this.events.publish(new Enrolled(userId, courseId));
  }

  private async stopCounting(userId: number, courseId: number): Promise<void> {
    const counted = { userId, courseId, isCounted: true };
    const { affected } = await this.database.tx.update(Enrollment, counted, { isCounted: false });
    if (affected) await this.courses.addToEnrollmentCount(courseId, -1);
  }

  /** Searches the students' names and addresses. */
  private taughtBy(member: Actor, query: StudentListQuery): Listed {
    let taught = this.newestFirst(query).where((eb) => staffedBy(eb, member));
    if (query.courseId !== undefined) taught = taught.where('enrollments.courseId', '=', query.courseId);
    if (!query.q) return taught;
    const matching = this.database.kysely
      .selectFrom('users')
      .select('id')
      .where((eb) => matchesSearch(eb.ref('searchText'), query.q));
    return taught.where('enrollments.userId', 'in', matching);
  }

  private newestFirst({ stage }: OwnedCoursesQuery): Listed {
    const listed = this.current()
      .innerJoin('courses', 'courses.id', 'enrollments.courseId')
      .select('enrollments.id')
      .orderBy('enrollments.enrolledAt', 'desc')
      .orderBy('enrollments.id', 'desc');
    return stage ? listed.where(AT_STAGE[stage]) : listed;
  }
}
