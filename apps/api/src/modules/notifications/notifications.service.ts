import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual } from 'typeorm';
import { ClockService, DatabaseService, paginate, Transactional, type Page, type PageQuery } from '../../platform';
import { SettingsService } from '../settings';
import { UsersService } from '../users';
import { EmailsService } from './emails.service';
import { laneOf } from './lanes';
import { wordNotification, type NotificationContent } from './notification-content';
import { Notification } from './notifications.entities';
import { TextMessagesService } from './text-messages.service';

@Injectable()
export class NotificationsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly users: UsersService,
    private readonly emails: EmailsService,
    private readonly texts: TextMessagesService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
  ) {}

  /**
   * Puts a message in someone's inbox, and mails or texts it if both they and the site want that. One `cause`, written
   * `kind:particulars`, reaches one person once, and its kind chooses the lane.
   */
  @Transactional()
  async notify(userId: number, cause: string, message: NotificationContent): Promise<void> {
    const { enableNotifications, enableEmailNotifications, enableSMSNotifications } = await this.settings.get();
    if (!enableNotifications && !message.isAboutSafety) return;
    const user = await this.users.get(userId);
    if (user.deletedAt || (message.topic && !user[message.topic])) return;
    const wording = { ar: wordNotification(message, 'ar'), en: wordNotification(message, 'en') };
    // The portal is closed to an admin, whose console has its teaching pages at the same addresses.
    const app = user.role === 'admin' && message.link.app === 'teacher' ? 'admin' : message.link.app;
    const { path } = message.link;
    const id = await this.database.insertUnlessTaken(Notification, {
      userId,
      cause,
      wording,
      app,
      path,
      createdAt: this.clock.now(),
    });
    if (id === null) return;
    // Whoever gives another address for something wants it there, whatever they chose for their own.
    const wantsMail = user.emailNotifications || (message.mailTo ?? user.email) !== user.email;
    // An address that was never verified may be a stranger's, who must get no marketing.
    const isMailed =
      message.isAboutSafety ??
      (enableEmailNotifications && wantsMail && (!message.topic || user.emailVerifiedAt !== null));
    const lane = laneOf(cause, message);
    if (isMailed) await this.emails.send(user, { ...message, link: { ...message.link, app }, lane });
    // An SMS has no link that unsubscribes, so it never carries marketing.
    if (enableSMSNotifications && user.phone && !message.topic) await this.texts.enqueue(id, lane);
  }

  async notifyAdmins(cause: string, message: NotificationContent): Promise<void> {
    for (const { id } of await this.users.listAdmins()) await this.notify(id, cause, message);
  }

  async list(userId: number, paging: PageQuery): Promise<Page<Notification>> {
    const theirs = this.database.kysely.selectFrom('notifications').select('id').where('userId', '=', userId);
    return this.database.loadPage(Notification, await paginate(theirs.orderBy('id', 'desc'), paging));
  }

  countUnread(userId: number): Promise<number> {
    return this.database.tx.countBy(Notification, { userId, readAt: IsNull() });
  }

  /** Only up to the newest that the reader has seen, so that one arriving meanwhile stays unread. */
  async markRead(userId: number, upToId: number): Promise<void> {
    await this.database.tx.update(
      Notification,
      { userId, id: LessThanOrEqual(upToId), readAt: IsNull() },
      { readAt: this.clock.now() },
    );
  }
}
