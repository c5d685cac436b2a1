import { Injectable, Logger } from '@nestjs/common';
import { NotificationsService } from '../../notifications';
import { SiteCalendarService } from '../../settings';
import { accountRefusedNotification } from './gateway.notifications';
import { AccountRefusal, PaymentGateway } from './payment-gateway';

/** Tells the admins, once a day, that nobody can pay. */
@Injectable()
export class AccountAlarmService {
  private readonly logger = new Logger(AccountAlarmService.name);

  constructor(
    private readonly gateway: PaymentGateway,
    private readonly notifications: NotificationsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  /** Only the browser sees the token call. Its word is logged, but the admins hear only what the gateway confirms. */
  async hearOfTokenRefusal(buyerId: number, status: number): Promise<void> {
    this.logger.error({ buyerId, status }, 'A browser reports that the gateway refused the publishable key');
    try {
      await this.gateway.checkTokens();
    } catch (error) {
      this.logger.error({ err: error }, 'The publishable key failed its check');
      if (error instanceof AccountRefusal) await this.raise(error);
    }
  }

  async raise({ message }: AccountRefusal): Promise<void> {
    await this.notifications.notifyAdmins(
      `gateway-account:${await this.calendar.today()}`,
      accountRefusedNotification(message),
    );
  }
}
