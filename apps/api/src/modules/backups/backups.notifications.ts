import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../notifications';

const text = definePhrases('backupMessages', {
  failedTitle: { ar: 'فشل النسخ الاحتياطي', en: 'A backup failed' },
  failedBody: {
    ar: 'لم تكتمل آخر نسخة احتياطية للموقع. النسخ السابقة باقية، وتجد السبب في الإعدادات.',
    en: 'The site’s latest backup did not finish. Earlier ones are kept, and the settings say why.',
  },
  open: { ar: 'عرض النسخ الاحتياطية', en: 'See the backups' },
});

export const backupFailedMessage: NotificationContent = {
  title: text.failedTitle,
  body: text.failedBody,
  link: { app: 'admin', path: '/admin/settings?tab=backup', label: text.open },
};
