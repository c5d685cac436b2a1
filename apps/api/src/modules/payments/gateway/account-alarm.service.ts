import { definePhrases } from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import { NotificationsService } from '../../notifications';
import { SiteCalendarService } from '../../settings';
import { AccountRefusal, PaymentGateway } from './payment-gateway';

const text = definePhrases('accountAlarm', {
  title: { ar: 'الدفع بالبطاقة متوقف', en: 'Card payments are failing' },
  body: {
    ar: 'ترفض بوابة الدفع مفاتيح الموقع أو حسابه، فلا يستطيع أحد الدفع. راجع المفتاحين وتفعيل الحساب لديها. ردّها: {{answer}}',
    en: 'The gateway refuses the site’s keys or account, so nobody can pay. Check both keys, and that the account is live. It said: {{answer}}',
  },
  open: { ar: 'افتح المبيعات', en: 'Open sales' },
});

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
    await this.notifications.notifyAdmins(`gateway-account:${await this.calendar.today()}`, {
      title: text.title,
      body: text.body,
      values: { answer: message },
      link: { app: 'admin', path: '/admin/orders', label: text.open },
    });
  }
}
