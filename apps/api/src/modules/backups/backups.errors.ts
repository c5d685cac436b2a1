import { defineErrors } from '../../platform';

export const backupErrors = defineErrors({
  BACKUP_NOT_FOUND: { status: 404, ar: 'النسخة الاحتياطية غير موجودة', en: 'The backup was not found' },
  BACKUP_NOT_READY: { status: 409, ar: 'هذه النسخة لم تكتمل', en: 'This backup is not complete' },
  BACKUP_UNDER_WAY: {
    status: 409,
    ar: 'توجد نسخة احتياطية قيد الإنشاء، فانتظر حتى تكتمل',
    en: 'A backup is already under way; wait for it to finish',
  },
});
