import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../../notifications';

const text = definePhrases('webhook', {
  verify: { ar: 'رمز تحقق من Moyasar', en: 'A verification code from Moyasar' },
  verifyBody: {
    ar: 'أدخل الرمز {{code}} في لوحة Moyasar خلال 30 دقيقة لتفعيل الإشعارات.',
    en: 'Enter {{code}} in Moyasar’s dashboard within 30 minutes to switch the webhook on.',
  },
  open: { ar: 'افتح المبيعات', en: 'Open sales' },
});

export const verificationCodeNotification = (code: string): NotificationContent => ({
  title: text.verify,
  body: text.verifyBody,
  values: { code },
  link: { app: 'admin', path: '/admin/orders', label: text.open },
});
