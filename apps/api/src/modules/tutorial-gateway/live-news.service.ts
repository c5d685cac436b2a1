import { definePhrases, plannedEnd, roomPath } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, JobsService, JobType, MINUTE_MS, Transactional } from '../../platform';
import { titleValue } from '../courses';
import { figureValue, NotificationsService, type Figure, type NotificationContent } from '../notifications';
import { SettingsService } from '../settings';
import type { LiveSession } from './live.entities';
import { TimetableService } from './timetable.service';

const text = definePhrases('liveNews', {
  scheduled: { ar: 'جلسة مباشرة جديدة: «{{title}}»', en: 'A new live class: “{{title}}”' },
  moved: { ar: 'تغيّر موعد جلسة «{{title}}»', en: '“{{title}}” has a new time' },
  changed: { ar: 'تغيّرت مدة جلسة «{{title}}» أو رابطها', en: '“{{title}}” has a new length or link' },
  cancelled: { ar: 'أُلغيت جلسة «{{title}}»', en: '“{{title}}” was cancelled' },
  reminder: { ar: 'تبدأ جلسة «{{title}}» قريباً', en: '“{{title}}” starts soon' },
  recorded: { ar: 'تسجيل جلسة «{{title}}» جاهز للمشاهدة', en: 'The recording of “{{title}}” is ready to watch' },
  when: { ar: 'في دورة «{{course}}»، وموعدها {{start}}.', en: 'In “{{course}}”, on {{start}}.' },
  whenItWas: { ar: 'في دورة «{{course}}»، وكان موعدها {{start}}.', en: 'In “{{course}}”. Its time was {{start}}.' },
  open: { ar: 'افتح الجلسة', en: 'Open the class' },
});

type NewsKind = 'scheduled' | 'moved' | 'changed' | 'cancelled' | 'reminder' | 'recorded';

interface Batch {
  id: number;
  revision: number;
  kind: NewsKind;
  afterUserId: number;
}

const TELL_CLASS = new JobType<Batch>('tell-live-class');
const BATCH_SIZE = 50;
const REMINDER_LEAD_MS = 30 * MINUTE_MS;

function startValue(start: Date, timeZone: string): Figure {
  const options = {
    timeZone,
    calendar: 'gregory',
    numberingSystem: 'latn',
    dateStyle: 'full',
    timeStyle: 'short',
  } as const;
  return figureValue({ ar: start.toLocaleString('ar-SA', options), en: start.toLocaleString('en-GB', options) });
}

/** Tells a course's students about its live classes. */
@Injectable()
export class LiveNewsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly timetable: TimetableService,
    private readonly notifications: NotificationsService,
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
    const { title, course, startsAt } = session;
    const cause = kind === 'recorded' ? `live:${id}:${kind}` : `live:${id}:${revision}:${kind}`;
    const message = (app: 'storefront' | 'teacher'): Omit<NotificationContent, 'values'> => ({
      title: text[kind],
      body: kind === 'cancelled' || kind === 'recorded' ? text.whenItWas : text.when,
      link: { app, path: roomPath(id), label: text.open },
    });
    const start = startValue(startsAt, (await this.settings.get()).timezone);
    const values = { title, course: titleValue(course), start };

    if (kind === 'reminder' && course.teacherId)
      await this.notifications.notify(course.teacherId, cause, { ...message('teacher'), values });
    const students = await this.database.rows<{ userId: number }>(
      'SELECT user_id AS "userId" FROM enrollments WHERE course_id = $1 AND user_id > $2 ORDER BY user_id LIMIT $3',
      [course.id, afterUserId, BATCH_SIZE],
    );
    for (const { userId } of students)
      await this.notifications.notify(userId, cause, { ...message('storefront'), values });
    const last = students[BATCH_SIZE - 1];
    if (last) await this.jobs.enqueue(TELL_CLASS, { ...batch, afterUserId: last.userId });
  }

  private async isStillTrue({ kind, revision }: Batch, session: LiveSession): Promise<boolean> {
    if (kind === 'recorded') return (await this.timetable.present(session)).recordingState === 'ready';
    return session.revision === revision && plannedEnd(session) > this.clock.now();
  }
}
