import { definePhrases, integerRule, textRule } from '@mirqat/domain';
import { Input, NestedInput } from '../../../platform';

const labels = definePhrases('webhookFields', { value: { ar: 'قيمة الحدث', en: 'The event’s value' } });

const shortText = { label: labels.value, rule: textRule({ max: 500 }) };

class WebhookData {
  @Input(shortText, 'optional') id?: string;
  @Input({ label: labels.value, rule: integerRule(0, 999_999) }, 'optional') verification_code?: number;
}

export class WebhookRequest {
  @Input(shortText) secret_token!: string;
  @NestedInput(WebhookData) data?: WebhookData;
}
