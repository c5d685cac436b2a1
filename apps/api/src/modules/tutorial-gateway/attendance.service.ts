import { EARLY_ENTRY_MINUTES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { commonErrors, DatabaseService, paginateOld, type Actor, type Page, type PageQuery } from '../../platform';
import { LiveAttendance } from './live.entities';
import { TimetableService } from './timetable.service';

export interface Stay {
  userId: number;
  from: Date;
  to: Date;
}

const DOORS_OPEN = `starts_at - interval '${EARLY_ENTRY_MINUTES} minutes'`;

@Injectable()
export class AttendanceService {
  constructor(
    private readonly database: DatabaseService,
    private readonly timetable: TimetableService,
  ) {}

  /** At most one stay for each student. The last stay of someone whose account or class has just gone is dropped. */
  async add(sessionId: number, stays: Stay[]): Promise<void> {
    if (stays.length === 0) return;
    await this.database.rows(
      `INSERT INTO live_attendance (session_id, user_id, joined_at, seconds)
       SELECT live_sessions.id, stay.* FROM unnest($2::int[], $3::timestamptz[], $4::float8[]) AS stay (user_id, began, seconds)
       JOIN users ON users.id = user_id AND deleted_at IS NULL
       JOIN live_sessions ON live_sessions.id = $1 AND cancelled_at IS NULL AND began >= ${DOORS_OPEN} ORDER BY user_id
       ON CONFLICT (session_id, user_id) DO UPDATE SET seconds = live_attendance.seconds + excluded.seconds`,
      [
        sessionId,
        stays.map(({ userId }) => userId),
        stays.map(({ from }) => from),
        stays.map(({ from, to }) => Math.max(to.getTime() - from.getTime(), 0) / 1000),
      ],
    );
  }

  /** Those who were waiting for a class that was then put off or cancelled have not attended it. */
  async forgetEarlyComers(sessionId: number): Promise<void> {
    await this.database.rows(
      `DELETE FROM live_attendance USING live_sessions
       WHERE session_id = $1 AND live_sessions.id = $1 AND (joined_at < ${DOORS_OPEN} OR cancelled_at IS NOT NULL)`,
      [sessionId],
    );
  }

  async markRemoved(sessionId: number, userId: number): Promise<void> {
    await this.database.tx.update(LiveAttendance, { sessionId, userId }, { isRemoved: true });
  }

  async readmit(teacher: Actor, sessionId: number, userId: number): Promise<void> {
    await this.timetable.getTaught(teacher, sessionId);
    const { affected } = await this.database.tx.update(LiveAttendance, { sessionId, userId }, { isRemoved: false });
    if (!affected) throw commonErrors.NOT_FOUND();
  }

  async list(teacher: Actor, sessionId: number, query: PageQuery): Promise<Page<LiveAttendance>> {
    await this.timetable.getTaught(teacher, sessionId);
    const attended = this.database.tx
      .createQueryBuilder(LiveAttendance, 'attendance')
      .innerJoinAndSelect('attendance.user', 'user')
      .where({ sessionId });
    return paginateOld(attended.orderBy('attendance.id'), query);
  }
}
