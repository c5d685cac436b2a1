import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../../notifications';

const text = definePhrases('accountAlarm', {
  title: { ar: 'الدفع بالبطاقة متوقف', en: 'Card payments are failing' },
  body: {
    ar: 'ترفض بوابة الدفع مفاتيح الموقع أو حسابه، فلا يستطيع أحد الدفع. راجع المفتاحين وتفعيل الحساب لديها. ردّها: {{answer}}',
    en: 'The gateway refuses the site’s keys or account, so nobody can pay. Check both keys, and that the account is live. It said: {{answer}}',
  },
  open: { ar: 'افتح المبيعات', en: 'Open sales' },
});

export const accountRefusedNotification = (answer: string): NotificationContent => ({
  title: text.title,
  body: text.body,
  values: { answer },
  link: { app: 'admin', path: '/admin/orders', label: text.open },
});
