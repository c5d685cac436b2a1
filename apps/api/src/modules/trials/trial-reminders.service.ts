import { trialDayOpensAt, trialEndsAt } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, JobsService, JobType, MINUTE_MS } from '../../platform';
import { EntitlementsService } from '../access';
import { NotificationsService } from '../notifications';
import { TrialLessonsService } from './trial-lessons.service';
import { Trial } from './trial.entity';
import { reminderNotification, WARNING_HOURS } from './trials.notifications';

/** `day` is null for the warning that the trial is about to end. */
interface Reminder {
  trialId: number;
  day: number | null;
}

const REMIND_OF_TRIAL = new JobType<Reminder>('remind-of-trial');

/** Tells a student when a day of their trial can be opened, and before the trial ends. */
@Injectable()
export class TrialRemindersService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly entitlements: EntitlementsService,
    private readonly days: TrialLessonsService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMIND_OF_TRIAL, (reminder) => this.remind(reminder));
  }

  async schedule({ id: trialId, startedAt, lessonIds }: Trial): Promise<void> {
    for (let day = 2; day <= lessonIds.length; day++)
      await this.jobs.enqueue(REMIND_OF_TRIAL, { trialId, day }, trialDayOpensAt(startedAt, day));
    await this.jobs.enqueue(
      REMIND_OF_TRIAL,
      { trialId, day: null },
      new Date(trialEndsAt(startedAt).getTime() - WARNING_HOURS * 60 * MINUTE_MS),
    );
  }

  private async remind({ trialId, day }: Reminder): Promise<void> {
    const trial = await this.database.tx.findOne(Trial, { where: { id: trialId }, relations: { course: true } });
    if (!trial || this.clock.now() >= trialEndsAt(trial.startedAt)) return;
    const { userId, courseId, course, dayAccessed } = trial;
    if ((day !== null && day <= dayAccessed) || (await this.entitlements.holds(userId, courseId))) return;
    if (day !== null && day > (await this.days.idsOf(trial)).length) return;
    await this.notifications.notify(userId, `trial:${trialId}:${day ?? 'ending'}`, reminderNotification(course, day));
  }
}
