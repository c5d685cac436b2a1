import { defineErrors } from './api-error';

export const commonErrors = defineErrors({
  MALFORMED_REQUEST: { status: 400, ar: 'تعذّرت قراءة الطلب لأن صيغته غير صحيحة', en: 'The request is malformed' },
  SIGN_IN_REQUIRED: { status: 401, ar: 'يجب تسجيل الدخول أولاً.', en: 'You need to sign in first.' },
  FORBIDDEN: { status: 403, ar: 'غير مصرح بالوصول', en: 'Access is not permitted' },
  FOREIGN_ORIGIN: { status: 403, ar: 'رُفض الطلب لأنه صادر من موقع آخر', en: 'The request came from another site' },
  NOT_FOUND: { status: 404, ar: 'العنوان المطلوب غير موجود', en: 'Nothing was found at this address' },
  EDITED_ELSEWHERE: {
    status: 409,
    ar: 'لم تُحفظ تعديلاتك، لأن تعديلاً أحدث حُفظ من نافذة أخرى أو من شخص آخر بعد أن فتحت هذه الصفحة.',
    en: 'Your changes were not saved: a newer edit was saved from another window, or by someone else, after you opened this page.',
  },
  REQUEST_TOO_LARGE: { status: 413, ar: 'حجم الطلب أكبر من المسموح', en: 'The request is too large' },
  RANGE_NOT_SATISFIABLE: { status: 416, ar: 'الجزء المطلوب يقع خارج الملف', en: 'The range is outside the file' },
  TOO_MANY_ATTEMPTS: {
    status: 429,
    ar: {
      zero: 'محاولات كثيرة. حاول مرة أخرى الآن.',
      one: 'محاولات كثيرة. حاول مرة أخرى بعد دقيقة.',
      two: 'محاولات كثيرة. حاول مرة أخرى بعد دقيقتين.',
      few: 'محاولات كثيرة. حاول مرة أخرى بعد {{count}} دقائق.',
      many: 'محاولات كثيرة. حاول مرة أخرى بعد {{count}} دقيقة.',
      other: 'محاولات كثيرة. حاول مرة أخرى بعد {{count}} دقيقة.',
    },
    en: {
      one: 'Too many attempts. Try again in a minute.',
      other: 'Too many attempts. Try again in {{count}} minutes.',
    },
  },
  INTERNAL_ERROR: {
    status: 500,
    ar: 'حدث خطأ غير متوقع. حاول مرة أخرى، وإن تكرر فأبلغ الدعم بهذا الرمز: {{requestId}}',
    en: 'Something went wrong. Try again, and if it repeats give support this code: {{requestId}}',
  },
  DATABASE_UNAVAILABLE: { status: 503, ar: 'قاعدة البيانات غير متاحة الآن', en: 'The database is unavailable' },
  STORAGE_UNAVAILABLE: {
    status: 503,
    ar: 'مخزن الملفات غير متاح الآن. حاول مرة أخرى بعد قليل.',
    en: 'The file store is unavailable. Try again shortly.',
  },
  DISK_FULL: {
    status: 507,
    ar: 'لم يكتمل الحفظ لأن مساحة الخادم ممتلئة. أبلغ إدارة المنصة، ثم حاول مرة أخرى.',
    en: 'Saving did not finish because the server’s disk is full. Tell the site’s admins, then try again.',
  },
  SERVICE_UNAVAILABLE: {
    status: 503,
    ar: 'هذه الخدمة غير متاحة الآن. حاول مرة أخرى بعد قليل.',
    en: 'This service is unavailable. Try again shortly.',
  },
});
