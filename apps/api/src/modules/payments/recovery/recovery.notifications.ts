import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../../notifications';

const text = definePhrases('missingRecordNotices', {
  title: { ar: 'مبالغ ليست في الدفاتر بعد الاستعادة', en: 'Money that the restored books lack' },
  body: {
    ar: 'استُعيد الموقع من نسخة احتياطية، ووُجدت مبالغ دُفعت بعدها. راجعها لتصل الدورات إلى من دفعوا ولا يُحوَّل سحب مرتين.',
    en: 'The site was restored from a backup, and money has moved since it was taken. Go through it, so that buyers get their courses and no payout is sent twice.',
  },
  open: { ar: 'عرض القائمة', en: 'See the list' },
});

export const missingRecordsNotification: NotificationContent = {
  title: text.title,
  body: text.body,
  link: { app: 'admin', path: '/admin/books', label: text.open },
};
