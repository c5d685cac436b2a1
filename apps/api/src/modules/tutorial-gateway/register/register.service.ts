import { liveStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  arrayOf,
  ClockService,
  countRows,
  DatabaseService,
  EventsService,
  matchesSearch,
  paginate,
  Transactional,
  type Actor,
  type SearchQuery,
  type Select,
} from '../../../platform';
import { isInAudience, PathService } from '../../access';
import { AuditService } from '../../audit';
import { EnrollmentsService, ProgressOutdated } from '../../enrollments';
import { presentPerson } from '../../users';
import type { LiveSession } from '../live.entities';
import { liveErrors } from '../live.errors';
import { RecordingPartsService } from '../recordings/recording-parts.service';
import { TimetableService } from '../timetable.service';
import { ClassResultsService } from './class-results.service';
import type { RegisterResponse } from './register.responses';

const minutesOf = (seconds: number): number => Math.round(seconds / 60);

/** A class's register as its staff read and mark it. */
@Injectable()
export class RegisterService {
  constructor(
    private readonly database: DatabaseService,
    private readonly timetable: TimetableService,
    private readonly parts: RecordingPartsService,
    private readonly results: ClassResultsService,
    private readonly enrollments: EnrollmentsService,
    private readonly path: PathService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  async read(member: Actor, sessionId: number, query: SearchQuery): Promise<RegisterResponse> {
    const session = await this.timetable.getStaffed(member, sessionId);
    const found = this.listed(session)
      .leftJoin('liveAttendance as stay', (join) =>
        join.onRef('stay.userId', '=', 'users.id').on('stay.sessionId', '=', sessionId),
      )
      .leftJoin('registerEntries as entry', (join) =>
        join.onRef('entry.userId', '=', 'users.id').on('entry.sessionId', '=', sessionId),
      )
      .select(['users.id', 'firstName', 'lastName', 'avatarUrl'])
      .select(['stay.joinedAt', 'classSeconds', 'isRemoved', 'isPresent', 'isMarked'])
      .where((eb) => matchesSearch(eb.ref('users.searchText'), query.q))
      .orderBy('firstName')
      .orderBy('lastName')
      .orderBy('users.id');
    const { items, total } = await paginate(found, query);
    const isMeasured = session.isSettled && session.heldSeconds > 0;
    return {
      heldMinutes: minutesOf(session.heldSeconds),
      studentCount: query.q ? await countRows(this.listed(session)) : total,
      total,
      items: items.map((row) => ({
        id: row.id,
        student: presentPerson(row),
        joinedAt: row.joinedAt,
        minutesPresent: minutesOf(row.classSeconds ?? 0),
        isRemoved: row.isRemoved ?? false,
        isPresent: row.isPresent ?? (isMeasured ? false : null),
        isMarked: row.isMarked ?? false,
      })),
    };
  }

  @Transactional()
  async mark(member: Actor, sessionId: number, userId: number, isPresent: boolean): Promise<void> {
    const session = await this.lockBegun(member, sessionId);
    const student = this.listed(session, userId);
    if ((await countRows(student)) === 0) throw liveErrors.NOT_IN_REGISTER();
    if ((await this.write(sessionId, student, isPresent)) === 0) return;
    const { courseId, title } = session;
    await this.audit.record(member, isPresent ? 'user.marked_present' : 'user.marked_absent', userId, {
      courseId,
      title,
    });
    await this.events.publish(new ProgressOutdated(userId, courseId));
  }

  markAll(member: Actor, sessionId: number, isPresent: boolean): Promise<void> {
    return this.results.changeMany(sessionId, async () => {
      const session = await this.lockBegun(member, sessionId);
      const rows = await this.write(sessionId, this.listed(session), isPresent);
      const action = isPresent ? 'course.class_marked_present' : 'course.class_marked_absent';
      if (rows > 0) await this.audit.record(member, action, session.courseId, { title: session.title, rows });
      return rows > 0;
    });
  }

  private async lockBegun(member: Actor, sessionId: number): Promise<LiveSession> {
    await this.parts.lockClass(sessionId);
    const session = await this.timetable.getStaffed(member, sessionId);
    const status = liveStatus(session, this.clock.now());
    if (status === 'scheduled') throw liveErrors.NOT_STARTED();
    if (status === 'cancelled') throw liveErrors.LIVE_SESSION_OVER();
    return session;
  }

  /** Gives how many entries changed. */
  private async write(sessionId: number, students: Select<'users'>, isPresent: boolean): Promise<number> {
    const marks = students.select((eb) => [
      eb.lit(sessionId).as('sessionId'),
      'users.id',
      eb.lit(isPresent).as('isPresent'),
      eb.lit(true).as('isMarked'),
    ]);
    const { numInsertedOrUpdatedRows } = await this.database.kysely
      .insertInto('registerEntries')
      .columns(['sessionId', 'userId', 'isPresent', 'isMarked'])
      .expression(marks)
      .onConflict((conflict) =>
        conflict
          .columns(['sessionId', 'userId'])
          .doUpdateSet({ isPresent, isMarked: true })
          .where((eb) => eb('registerEntries.isPresent', '<>', isPresent).or('registerEntries.isMarked', 'is', false)),
      )
      .executeTakeFirstOrThrow();
    return Number(numInsertedOrUpdatedRows);
  }

  /** Those who were expected, and anyone else who came or was marked, such as a student who has since been moved. */
  private listed({ id, courseId, intakeId, startsAt }: LiveSession, onlyUserId?: number): Select<'users'> {
    const { kysely } = this.database;
    let students = this.enrollments
      .kept(startsAt)
      .select('enrollments.userId')
      .where('enrollments.courseId', '=', courseId)
      .where((eb) => isInAudience(eb.ref('enrollments.userId'), intakeId));
    if (onlyUserId) students = students.where('enrollments.userId', '=', onlyUserId);
    const ids = kysely
      .selectFrom('liveAttendance')
      .select('userId')
      .where('sessionId', '=', id)
      .union(this.path.expectedAt(courseId, 'live', id, arrayOf(students)))
      .union(kysely.selectFrom('registerEntries').select('userId').where('sessionId', '=', id));
    const listed = kysely.selectFrom('users').where('users.id', 'in', ids).where('users.deletedAt', 'is', null);
    return onlyUserId ? listed.where('users.id', '=', onlyUserId) : listed;
  }
}
