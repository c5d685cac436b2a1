import { createHash, timingSafeEqual } from 'node:crypto';
import { definePhrases, integerRule, textRule } from '@mirqat/domain';
import { Body, Controller, Post } from '@nestjs/common';
import { isUUID } from 'class-validator';
import {
  Access,
  Config,
  defineErrors,
  Input,
  NestedInput,
  OpenDuringMaintenance,
  ReturnsNothing,
} from '../../../platform';
import { NotificationsService } from '../../notifications';
import { ReconciliationService } from '../checkout/reconciliation.service';

const text = definePhrases('webhook', {
  value: { ar: 'قيمة الحدث', en: 'The event’s value' },
  verify: { ar: 'رمز تحقق من Moyasar', en: 'A verification code from Moyasar' },
  verifyBody: {
    ar: 'أدخل الرمز {{code}} في لوحة Moyasar خلال 30 دقيقة لتفعيل الإشعارات.',
    en: 'Enter {{code}} in Moyasar’s dashboard within 30 minutes to switch the webhook on.',
  },
  open: { ar: 'افتح المبيعات', en: 'Open sales' },
});

const errors = defineErrors({
  WRONG_WEBHOOK_SECRET: { status: 401, ar: 'سرّ الإشعار غير صحيح', en: 'The webhook’s secret is wrong' },
});

const shortText = { label: text.value, rule: textRule({ max: 500 }) };

class WebhookData {
  @Input(shortText, 'optional') id?: string;
  @Input({ label: text.value, rule: integerRule(0, 999_999) }, 'optional') verification_code?: number;
}

class WebhookRequest {
  @Input(shortText) secret_token!: string;
  @NestedInput(WebhookData) data?: WebhookData;
}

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
      await this.notifications.notifyAdmins(`webhook-code:${code}`, {
        title: text.verify,
        body: text.verifyBody,
        values: { code },
        link: { app: 'admin', path: '/admin/orders', label: text.open },
      });
    } else if (data.id && isUUID(data.id, 'loose')) await this.reconciliation.lookInto(data.id);
  }
}
