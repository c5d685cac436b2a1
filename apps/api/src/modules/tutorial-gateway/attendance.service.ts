import { EARLY_ENTRY_MINUTES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type Expression } from 'kysely';
import {
  commonErrors,
  DatabaseService,
  EventsService,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
} from '../../platform';
import { secondsLive } from './live-times';
import { LiveAttendance } from './live.entities';
import { TimetableService } from './timetable.service';

interface Span {
  from: Date;
  to: Date;
}

export interface Stay extends Span {
  userId: number;
  /** From here to its end, a host was in the room too. */
  hostedFrom: Date;
}

/** A student's first stay in a live class has been counted. */
export class ClassJoined {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

const doorsOpen = (startsAt: Expression<Date>): Expression<Date> =>
  sql`${startsAt} - make_interval(mins => ${EARLY_ENTRY_MINUTES})`;

@Injectable()
export class AttendanceService {
  constructor(
    private readonly database: DatabaseService,
    private readonly timetable: TimetableService,
    private readonly events: EventsService,
  ) {}

  /**
   * At most one stay for each student. The last stay of someone whose account or class has just gone is dropped. `held`
   * is a time in which a host was in the room.
   */
  async add(sessionId: number, stays: Stay[], held: Span | null): Promise<void> {
    if (stays.length > 0) await this.store(sessionId, stays);
    if (held && held.from < held.to) await this.addHeld(sessionId, held);
  }

  /** Time that arrives after the register was drawn up has it drawn up again. */
  private async addHeld(sessionId: number, { from, to }: Span): Promise<void> {
    const seconds = secondsLive(sql`${from}::timestamptz`, sql`${to}::timestamptz`);
    await this.database.kysely
      .updateTable('liveSessions')
      .set((eb) => ({ heldSeconds: eb('heldSeconds', '+', seconds), isSettled: false }))
      .where('id', '=', sessionId)
      .where(seconds, '>', 0)
      .execute();
  }

  @Transactional()
  private async store(sessionId: number, stays: Stay[]): Promise<void> {
    const { kysely } = this.database;
    const seconds = stays.map(({ from, to }) => Math.max(to.getTime() - from.getTime(), 0) / 1000);
    const given = kysely.selectNoFrom([
      sql<number>`unnest(${stays.map(({ userId }) => userId)}::int[])`.as('userId'),
      sql<Date>`unnest(${stays.map(({ from }) => from)}::timestamptz[])`.as('began'),
      sql<Date>`unnest(${stays.map(({ hostedFrom }) => hostedFrom)}::timestamptz[])`.as('hostedFrom'),
      sql<Date>`unnest(${stays.map(({ to }) => to)}::timestamptz[])`.as('ended'),
      sql<number>`unnest(${seconds}::float8[])`.as('seconds'),
    ]);
    const counted = kysely
      .selectFrom(given.as('stay'))
      .innerJoin('users', 'users.id', 'stay.userId')
      .innerJoin('liveSessions', (join) => join.on('liveSessions.id', '=', sessionId))
      .select(['liveSessions.id', 'stay.userId', 'stay.began', 'stay.seconds'])
      .select((eb) => secondsLive(eb.ref('stay.hostedFrom'), eb.ref('stay.ended')).as('classSeconds'))
      .where('users.deletedAt', 'is', null)
      .where('liveSessions.cancelledAt', 'is', null)
      .where((eb) => eb('stay.began', '>=', doorsOpen(eb.ref('startsAt'))))
      .orderBy('stay.userId');
    const stored = await kysely
      .insertInto('liveAttendance')
      .columns(['sessionId', 'userId', 'joinedAt', 'seconds', 'classSeconds'])
      .expression(counted)
      .onConflict((conflict) =>
        conflict.columns(['sessionId', 'userId']).doUpdateSet((eb) => ({
          seconds: eb('liveAttendance.seconds', '+', eb.ref('excluded.seconds')),
          classSeconds: eb('liveAttendance.classSeconds', '+', eb.ref('excluded.classSeconds')),
        })),
      )
      .returning(['userId', 'joinedAt'])
      .returning(
        kysely.selectFrom('liveSessions').select('courseId').where('id', '=', sessionId).$asScalar().as('courseId'),
      )
      .execute();
    const starts = new Map(stays.map(({ userId, from }) => [userId, from.getTime()]));
    for (const { userId, courseId, joinedAt } of stored)
      if (joinedAt.getTime() === starts.get(userId)) await this.events.publish(new ClassJoined(userId, courseId));
  }

  /** Those who were waiting for a class that was then put off or cancelled have not attended it. */
  async forgetEarlyComers(sessionId: number): Promise<void> {
    await this.database.kysely
      .deleteFrom('liveAttendance')
      .using('liveSessions')
      .where('sessionId', '=', sessionId)
      .where('liveSessions.id', '=', sessionId)
      .where((eb) => eb('joinedAt', '<', doorsOpen(eb.ref('startsAt'))).or('cancelledAt', 'is not', null))
      .execute();
  }

  async markRemoved(sessionId: number, userId: number): Promise<void> {
    await this.database.tx.update(LiveAttendance, { sessionId, userId }, { isRemoved: true });
  }

  async readmit(teacher: Actor, sessionId: number, userId: number): Promise<void> {
    await this.timetable.getStaffed(teacher, sessionId);
    const { affected } = await this.database.tx.update(LiveAttendance, { sessionId, userId }, { isRemoved: false });
    if (!affected) throw commonErrors.NOT_FOUND();
  }

  async list(teacher: Actor, sessionId: number, query: PageQuery): Promise<Page<LiveAttendance>> {
    await this.timetable.getStaffed(teacher, sessionId);
    const attended = this.database.kysely.selectFrom('liveAttendance').select('id').where('sessionId', '=', sessionId);
    return this.database.loadPage(LiveAttendance, await paginate(attended.orderBy('id'), query), { user: true });
  }
}
