import { defineErrors } from '../../platform';

export const moderationErrors = defineErrors({
  REPORT_NOT_FOUND: { status: 404, ar: 'البلاغ غير موجود', en: 'The report was not found' },
  NOTHING_TO_REPORT: { status: 404, ar: 'هذا المحتوى لم يعد موجوداً', en: 'This content is no longer there' },
  REPORT_RESOLVED: { status: 409, ar: 'بتّ مدير آخر في هذا البلاغ', en: 'Another admin has decided this report' },
  NOT_REMOVABLE: {
    status: 409,
    ar: 'لا تُحذف دورة ولا حساب مدرس من البلاغ. عالج الأمر ثم أغلق البلاغ.',
    en: 'A course or a teacher is not deleted from a report. Deal with it, then close the report.',
  },
});
