import { plannedEnd } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, JobsService, JobType, MINUTE_MS, Transactional } from '../../platform';
import { StaffNoticesService } from '../courses';
import { isInAudience } from '../access';
import { EnrollmentsService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { SettingsService } from '../settings';
import { ClassItemsService } from './class-items.service';
import type { LiveSession } from './live.entities';
import { newsNotification, type NewsKind } from './live.notifications';
import { TimetableService } from './timetable.service';

interface Batch {
  id: number;
  revision: number;
  kind: NewsKind;
  afterUserId: number;
}

const TELL_CLASS = new JobType<Batch>('tell-live-class');
const BATCH_SIZE = 50;
const REMINDER_LEAD_MS = 30 * MINUTE_MS;

/** Tells a course's students about its live classes. */
@Injectable()
export class LiveNewsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly timetable: TimetableService,
    private readonly classItems: ClassItemsService,
    private readonly notifications: NotificationsService,
    private readonly staff: StaffNoticesService,
    private readonly settings: SettingsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(TELL_CLASS, (batch) => this.tell(batch));
  }

  async announce(
    { id, revision, startsAt }: LiveSession,
    kind: Exclude<NewsKind, 'reminder' | 'recorded'>,
  ): Promise<void> {
    await this.jobs.enqueue(TELL_CLASS, { id, revision, kind, afterUserId: 0 });
    const remindAt = new Date(startsAt.getTime() - REMINDER_LEAD_MS);
    if (kind !== 'cancelled' && remindAt > this.clock.now())
      await this.jobs.enqueue(TELL_CLASS, { id, revision, kind: 'reminder', afterUserId: 0 }, remindAt);
  }

  /** Each student hears of a class's recording once, however often this is called. */
  announceRecording({ id, revision }: LiveSession): Promise<void> {
    return this.jobs.enqueue(TELL_CLASS, { id, revision, kind: 'recorded', afterUserId: 0 });
  }

  /** Tells the next batch, and queues the one after. News that a later change has outdated is dropped. */
  @Transactional()
  async tell(batch: Batch): Promise<void> {
    const { id, revision, kind, afterUserId } = batch;
    const session = await this.timetable.find(id);
    if (!session || session.course.status === 'archived' || !(await this.isStillTrue(batch, session))) return;
    const { course } = session;
    const cause = kind === 'recorded' ? `live:${id}:${kind}` : `live:${id}:${revision}:${kind}`;
    const { timezone } = await this.settings.get();

    if (kind === 'reminder')
      for (const memberId of await this.staff.activeMembersOf(course))
        await this.notifications.notify(memberId, cause, newsNotification(kind, session, 'teacher', timezone));
    const students = await this.enrollments
      .current()
      .select('userId')
      .where('courseId', '=', course.id)
      .where('userId', '>', afterUserId)
      .where((eb) => isInAudience(eb.ref('enrollments.userId'), session.intakeId))
      .orderBy('userId')
      .limit(BATCH_SIZE)
      .execute();
    const news = newsNotification(kind, session, 'storefront', timezone);
    const userIds = students.map(({ userId }) => userId);
    for (const userId of await this.toBeTold(kind, session, userIds))
      await this.notifications.notify(userId, cause, news);
    const last = students[BATCH_SIZE - 1];
    if (last) await this.jobs.enqueue(TELL_CLASS, { ...batch, afterUserId: last.userId });
  }

  /** Everyone needs a class's time. A call to come in, or to watch, goes only to those whom a lock will not stop. */
  private async toBeTold(kind: NewsKind, session: LiveSession, userIds: number[]): Promise<number[]> {
    if (kind !== 'reminder' && kind !== 'recorded') return userIds;
    const locks = await this.classItems.locksAmong(session, userIds);
    return userIds.filter((userId) => {
      const lock = locks.get(userId);
      return !lock || (lock.opensAt !== null && lock.opensAt <= session.startsAt);
    });
  }

  private async isStillTrue({ kind, revision }: Batch, session: LiveSession): Promise<boolean> {
    if (kind === 'recorded') return (await this.timetable.present(session)).recordingState === 'ready';
    return session.revision === revision && plannedEnd(session) > this.clock.now();
  }
}
