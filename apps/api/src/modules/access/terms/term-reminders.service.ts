import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DAY_MS, JobsService, JobType } from '../../../platform';
import { CoursesService } from '../../courses';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { EntitlementsService } from '../entitlements.service';
import { termNotification } from './terms.notifications';

/** The last is the notice that it has ended. */
const DAYS_BEFORE_END = [7, 1, 0];

interface Reminder {
  userId: number;
  courseId: number;
  endMs: number;
  daysBefore: number;
}

const REMIND_OF_TERM = new JobType<Reminder>('remind-of-term');

const dueAt = ({ endMs, daysBefore }: Reminder): Date => new Date(endMs - daysBefore * DAY_MS);

/** Tells a student that their access is about to end, and that it has. */
@Injectable()
export class TermRemindersService implements OnModuleInit {
  constructor(
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMIND_OF_TERM, (reminder) => this.remind(reminder));
  }

  async schedule(userId: number, courseId: number): Promise<void> {
    const endsAt = (await this.entitlements.tenureOf(userId, courseId))?.endsAt;
    if (!endsAt) return;
    for (const daysBefore of DAYS_BEFORE_END) {
      const reminder = { userId, courseId, endMs: endsAt.getTime(), daysBefore };
      if (dueAt(reminder) > this.clock.now()) await this.jobs.enqueue(REMIND_OF_TERM, reminder, dueAt(reminder));
    }
  }

  private async remind(reminder: Reminder): Promise<void> {
    const { userId, courseId, endMs, daysBefore } = reminder;
    const tenure = await this.entitlements.tenureOf(userId, courseId);
    // A renewal or a refund has moved the end, and the new one has its own reminders.
    if (tenure?.endsAt?.getTime() !== endMs) return;
    // The queue goes by the database's clock, which may be ahead of this one.
    if (this.clock.now() < dueAt(reminder)) return this.jobs.enqueue(REMIND_OF_TERM, reminder, dueAt(reminder));
    if (tenure.hasEnded && daysBefore > 0) return;
    const course = await this.courses.get(courseId);
    const { timezone } = await this.settings.get();
    const state = { endsAt: tenure.endsAt, hasEnded: tenure.hasEnded, isOnSale: this.courses.isOnSale(course) };
    await this.notifications.notify(
      userId,
      `term:${courseId}:${endMs}:${daysBefore}`,
      termNotification(course, state, timezone),
    );
  }
}
