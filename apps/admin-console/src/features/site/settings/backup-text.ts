import type { BackupResponse } from '@mirqat/api-client';
import { definePhrases, type BackupFrequency } from '@mirqat/domain';

export const backupText = definePhrases('backups', {
  schedule: { ar: 'النسخ المجدول', en: 'The schedule' },
  intro: {
    ar: 'تضم النسخة قاعدة البيانات وجميع الملفات، وتُحفظ في مخزن الموقع نفسه؛ فنزّل نسخة إلى مكان آمن بين حين وآخر. يُحفظ كل ملف مرة واحدة مهما تعددت النسخ، والحجم المعروض هو حجم التنزيل. أما الاستعادة فيجريها مشغّل الخادم.',
    en: 'A backup holds the database and every file. It is kept in the site’s own store, so download one to a safe place from time to time. Each file is kept once however many backups hold it, and the size shown is the download’s. The server’s operator restores it.',
  },
  frequencyHint: {
    ar: 'تبدأ النسخ اليومية والأسبوعية والشهرية في الثالثة فجراً بتوقيت الموقع.',
    en: 'Daily, weekly and monthly backups start at 3 a.m. in the site’s time zone.',
  },
  retentionHint: {
    ar: 'يُحذف الأقدم مما زاد على هذا العدد. تبقى النسخ اليدوية حتى تحذفها.',
    en: 'The oldest beyond this number are deleted. Manual backups stay until you delete them.',
  },
  list: { ar: 'النسخ الاحتياطية', en: 'Backups' },
  start: { ar: 'إنشاء نسخة الآن', en: 'Back up now' },
  none: { ar: 'لا توجد نسخ احتياطية بعد', en: 'No backups yet' },
  noneHint: { ar: 'أنشئ نسخة الآن، أو انتظر النسخة المجدولة.', en: 'Take one now, or wait for the scheduled one.' },
  time: { ar: 'الوقت', en: 'Time' },
  kind: { ar: 'النوع', en: 'Kind' },
  state: { ar: 'الحالة', en: 'State' },
  size: { ar: 'الحجم', en: 'Size' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  download: { ar: 'تنزيل', en: 'Download' },
  stop: { ar: 'إيقاف', en: 'Stop' },
  deleteTitle: { ar: 'حذف النسخة الاحتياطية', en: 'Delete the backup' },
  deleteConsequence: {
    ar: 'تُحذف نسخة {{time}} نهائياً، ولن تمكن استعادة الموقع منها.',
    en: 'The backup of {{time}} is deleted for good, and the site can no longer be restored from it.',
  },
  stopTitle: { ar: 'إيقاف النسخ الاحتياطي', en: 'Stop the backup' },
  stopConsequence: {
    ar: 'يتوقف إنشاء هذه النسخة ويُحذف ما نُسخ منها. لا تتأثر النسخ السابقة.',
    en: 'It stops, and what it has copied is discarded. Earlier backups stay.',
  },
  forgetConsequence: { ar: 'تُحذف هذه المحاولة من القائمة.', en: 'This attempt is removed from the list.' },
});

export const frequencyNames = definePhrases<BackupFrequency>('backupFrequencies', {
  hourly: { ar: 'كل ساعة', en: 'Hourly' },
  daily: { ar: 'يومياً', en: 'Daily' },
  weekly: { ar: 'أسبوعياً، يوم الجمعة', en: 'Weekly, on Friday' },
  monthly: { ar: 'شهرياً، في أول الشهر', en: 'Monthly, on the first' },
});

export const kindNames = definePhrases<BackupResponse['kind']>('backupKinds', {
  scheduled: { ar: 'مجدولة', en: 'Scheduled' },
  manual: { ar: 'يدوية', en: 'Manual' },
  'before-restore': { ar: 'قبل الاستعادة', en: 'Before a restore' },
});

export const stateNames = definePhrases<BackupResponse['state']>('backupStates', {
  queued: { ar: 'في الانتظار', en: 'Waiting' },
  running: { ar: 'قيد الإنشاء', en: 'Under way' },
  ready: { ar: 'مكتملة', en: 'Complete' },
  failed: { ar: 'فشلت', en: 'Failed' },
});

export const failureNames = definePhrases<NonNullable<BackupResponse['failure']>>('backupFailures', {
  no_room: { ar: 'لا تكفي المساحة على قرص الخادم.', en: 'The server’s disk has no room for it.' },
  storage: { ar: 'تعذّر الوصول إلى مخزن الملفات.', en: 'The file store could not be reached.' },
  interrupted: { ar: 'توقف الخادم قبل اكتمالها.', en: 'The server stopped before it was complete.' },
  other: { ar: 'حدث خطأ غير متوقع. أبلغ مشغّل الخادم.', en: 'Something unexpected failed. Tell the server’s operator.' },
});
