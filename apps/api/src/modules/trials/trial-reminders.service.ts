import { definePhrases, trialDayOpensAt, trialEndsAt } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, JobsService, JobType, MINUTE_MS } from '../../platform';
import { titleValue } from '../courses';
import { EnrollmentsService } from '../enrollments';
import { NotificationsService } from '../notifications';
import { TrialLessonsService } from './trial-lessons.service';
import { Trial } from './trial.entity';

/** `day` is null for the warning that the trial is about to end. */
interface Reminder {
  trialId: number;
  day: number | null;
}

const REMIND_OF_TRIAL = new JobType<Reminder>('remind-of-trial');
const WARNING_HOURS = 12;

const text = definePhrases('trialReminders', {
  dayOpens: { ar: 'درس اليوم {{day}} بانتظارك', en: 'Day {{day}} is ready' },
  dayOpensBody: {
    ar: 'يمكنك الآن فتح درس جديد في تجربة دورة «{{course}}».',
    en: 'You can now open a new lesson in your trial of “{{course}}”.',
  },
  ending: { ar: 'تجربتك توشك أن تنتهي', en: 'Your trial is about to end' },
  endingBody: {
    ar: 'تنتهي تجربة دورة «{{course}}» خلال {{hours}} ساعة، ويبقى تقدّمك محفوظاً إن اشتريتها.',
    en: 'Your trial of “{{course}}” ends within {{hours}} hours. Your progress stays if you buy it.',
  },
  open: { ar: 'تابع تجربتك', en: 'Continue your trial' },
});

/** Tells a student when a day of their trial can be opened, and before the trial ends. */
@Injectable()
export class TrialRemindersService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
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
    if ((day !== null && day <= dayAccessed) || (await this.enrollments.isEnrolled(userId, courseId))) return;
    if (day !== null && day > (await this.days.idsOf(trial)).length) return;
    await this.notifications.notify(userId, `trial:${trialId}:${day ?? 'ending'}`, {
      title: day === null ? text.ending : text.dayOpens,
      body: day === null ? text.endingBody : text.dayOpensBody,
      values: { course: titleValue(course), day: day ?? 0, hours: WARNING_HOURS },
      link: { app: 'storefront', path: `/course/${courseId}/trial`, label: text.open },
    });
  }
}
