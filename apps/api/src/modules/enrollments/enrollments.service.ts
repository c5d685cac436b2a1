import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import {
  ClockService,
  DatabaseService,
  EventsService,
  inBatches,
  isAmong,
  matchesSearch,
  Page,
  paginate,
  type Actor,
  type ColumnsOf,
  type PageQuery,
  type Row,
  type Select,
} from '../../platform';
import { AccessEnded, AccessGained, CourseTakenBack, EntitlementsService, type Tenure } from '../access';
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

/** An enrolment with the intake that its student is in. */
export type Student = Enrollment & { intake: { id: number; name: string } | null };

/** An enrolment with the end of its student's access. */
export type OwnedCourse = Enrollment & { accessEndsAt: Date | null };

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
  async listOwnedBy(userId: number, query: OwnedCoursesQuery): Promise<Page<OwnedCourse>> {
    await this.progress.catchUp(userId);
    const owned = this.newestFirst(query)
      .where('enrollments.userId', '=', userId)
      .where((eb) => matchesSearch(eb.ref('courses.searchText'), query.q));
    return this.loadOwned(await paginate(owned, query), await this.entitlements.tenuresOf(userId));
  }

  /** The courses whose term ran out, and which were neither renewed nor refunded. */
  async listEndedFor(userId: number, query: PageQuery): Promise<Page<OwnedCourse>> {
    const tenures = await this.entitlements.tenuresOf(userId);
    const courseIds = [...tenures].filter(([, { hasEnded }]) => hasEnded).map(([courseId]) => courseId);
    if (courseIds.length === 0) return new Page([], 0);
    const ended = this.database.kysely
      .selectFrom('enrollments')
      .select('id')
      .where('userId', '=', userId)
      .where((eb) => isAmong(eb.ref('courseId'), courseIds))
      .orderBy('id', 'desc');
    return this.loadOwned(await paginate(ended, query), tenures);
  }

  async listTaughtBy(member: Actor, query: StudentListQuery): Promise<Page<Student>> {
    const { items, total } = await paginate(this.taughtBy(member, query), query);
    return new Page(await this.loadStudents(items), total);
  }

  async *everyTaughtBy(member: Actor, query: StudentListQuery): AsyncIterable<Student[]> {
    for await (const batch of inBatches(this.taughtBy(member, query), 'enrollments.id'))
      yield await this.loadStudents(batch);
  }

  /** Whether any of the courses that this list covers runs in intakes. */
  async listsIntakes(member: Actor, { courseId }: StudentListQuery): Promise<boolean> {
    const courses = this.database.kysely
      .selectFrom('courses')
      .select('id')
      .where('hasIntakes', '=', true)
      .where((eb) => staffedBy(eb, member));
    return (
      (await (courseId === undefined ? courses : courses.where('id', '=', courseId)).limit(1).execute()).length > 0
    );
  }

  private async loadOwned(ids: Page<{ id: number }>, tenures: Map<number, Tenure>): Promise<Page<OwnedCourse>> {
    const page = await this.database.loadPage(Enrollment, ids, { course: COURSE_DETAILS });
    return page.map((enrollment) => ({
      ...enrollment,
      accessEndsAt: tenures.get(enrollment.courseId)?.endsAt ?? null,
    }));
  }

  private async loadStudents(ids: { id: number }[]): Promise<Student[]> {
    const enrollments = await this.database.load(Enrollment, ids, { course: true, user: true });
    const userIds = enrollments.filter(({ course }) => course.hasIntakes).map(({ userId }) => userId);
    const memberships = this.database.kysely
      .selectFrom('intakeMembers')
      .innerJoin('intakes', 'intakes.id', 'intakeId')
      .select(['userId', 'intakes.courseId', 'id', 'name'])
      .where((eb) => isAmong(eb.ref('userId'), userIds));
    const rows = userIds.length === 0 ? [] : await memberships.execute();
    const intakes = new Map(rows.map(({ userId, courseId, ...intake }) => [`${userId}:${courseId}`, intake]));
    return enrollments.map((one) => ({ ...one, intake: intakes.get(`${one.userId}:${one.courseId}`) ?? null }));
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
    if (query.intakeId !== undefined)
      taught = taught
        .innerJoin('intakeMembers', (join) =>
          join
            .onRef('intakeMembers.userId', '=', 'enrollments.userId')
            .onRef('intakeMembers.courseId', '=', 'enrollments.courseId'),
        )
        .where('intakeMembers.intakeId', '=', query.intakeId);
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
