import { createHash, timingSafeEqual } from 'node:crypto';
import { Body, Controller, Post } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Access, Config, defineErrors, OpenDuringMaintenance, ReturnsNothing } from '../../../platform';
import { NotificationsService } from '../../notifications';
import { ReconciliationService } from '../checkout/reconciliation.service';
import { verificationCodeNotification } from './webhook.notifications';
import { WebhookRequest } from './webhook.requests';

const errors = defineErrors({
  WRONG_WEBHOOK_SECRET: { status: 401, ar: 'سرّ الإشعار غير صحيح', en: 'The webhook’s secret is wrong' },
});

const digest = (secret: string): Buffer => createHash('sha256').update(secret).digest();

@Controller('payments/webhook')
export class WebhookController {
  constructor(
    private readonly config: Config,
    private readonly reconciliation: ReconciliationService,
    private readonly notifications: NotificationsService,
  ) {}

  /** Whatever the event claims, it is only a hint to go and ask about that payment. So repeats and order do not matter. */
  @Post()
  @Access('anyone')
  @OpenDuringMaintenance()
  @ReturnsNothing()
  async receiveWebhook(@Body() { secret_token: secret, data = {} }: WebhookRequest): Promise<void> {
    const { moyasar } = this.config;
    if (!moyasar || !timingSafeEqual(digest(secret), digest(moyasar.webhookSecret)))
      throw errors.WRONG_WEBHOOK_SECRET();
    if (data.verification_code !== undefined) {
      const code = String(data.verification_code).padStart(6, '0');
      await this.notifications.notifyAdmins(`webhook-code:${code}`, verificationCodeNotification(code));
    } else if (data.id && isUUID(data.id, 'loose')) await this.reconciliation.lookInto(data.id);
  }
}
