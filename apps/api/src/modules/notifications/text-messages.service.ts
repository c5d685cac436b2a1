import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { ClockService, Config, DatabaseService, DAY_MS, JobsService, JobType, SmsService } from '../../platform';
import { SettingsService } from '../settings';
import type { Lane } from './lanes';
import { inDigits } from './notification-content';
import { Notification } from './notifications.entities';

const SEND_SMS = new JobType<{ notificationId: number }>('send-sms');
const SEND_BULK_SMS = new JobType<{ notificationId: number }>('send-bulk-sms');

/** Each costs money, and nothing proves that a number is its account's own. */
const MOST_TEXTS_A_DAY = 5;

/** Repeats a notification's title and link as an SMS. */
@Injectable()
export class TextMessagesService implements OnModuleInit {
  private readonly logger = new Logger(TextMessagesService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly settings: SettingsService,
    private readonly sms: SmsService,
    private readonly jobs: JobsService,
    private readonly config: Config,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    for (const job of [SEND_SMS, SEND_BULK_SMS])
      this.jobs.handle(job, ({ notificationId }) => this.deliver(notificationId));
  }

  async enqueue(notificationId: number, lane: Lane): Promise<void> {
    if (this.sms.isConfigured) await this.jobs.enqueue(lane === 'bulk' ? SEND_BULK_SMS : SEND_SMS, { notificationId });
  }

  /** The switch and the number are read again, since either may have gone while the job waited. */
  private async deliver(id: number): Promise<void> {
    const { tx } = this.database;
    const notification = await tx.findOne(Notification, {
      where: { id, textedAt: IsNull() },
      relations: { user: true },
    });
    const phone = notification?.user.phone;
    if (!notification || !phone || !(await this.settings.get()).enableSMSNotifications) return;
    const now = this.clock.now();
    const sent = await tx.countBy(Notification, {
      user: { phone },
      textedAt: MoreThan(new Date(now.getTime() - DAY_MS)),
    });
    if (sent >= MOST_TEXTS_A_DAY) return;
    const { wording, user, app, path } = notification;
    const { title } = inDigits(wording[user.language], user.digits);
    const body = `${title}\n${this.config.site.urls[app]}${path}`;
    const refusal = await this.sms.send(phone, body);
    if (refusal) this.logger.warn({ notificationId: id }, refusal);
    else await tx.update(Notification, { id }, { textedAt: now });
  }
}
