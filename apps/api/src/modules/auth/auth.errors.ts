import { defineErrors } from '../../platform';

export const authErrors = defineErrors({
  WRONG_CREDENTIALS: {
    status: 401,
    ar: 'اسم المستخدم أو كلمة المرور غير صحيحة',
    en: 'The username or password is incorrect',
  },
  WRONG_PASSWORD: {
    status: 400,
    field: 'currentPassword',
    ar: 'كلمة المرور الحالية غير صحيحة',
    en: 'The current password is incorrect',
  },
  LINK_INVALID: {
    status: 400,
    ar: 'هذا الرابط منتهي الصلاحية أو سبق استعماله. اطلب رابطاً جديداً.',
    en: 'This link has expired or was already used. Ask for a new one.',
  },
  EMAIL_NOT_VERIFIED: {
    status: 403,
    ar: 'أكّد بريدك الإلكتروني أولاً برابط التأكيد',
    en: 'Confirm your e-mail address first, with its confirmation link',
  },
  SECOND_FACTOR_REQUIRED: {
    status: 400,
    field: 'code',
    ar: 'أدخل الرمز من تطبيق المصادقة، أو أحد رموز الاسترداد',
    en: 'Enter the code from your authenticator app, or a recovery code',
  },
  WRONG_CODE: {
    status: 400,
    field: 'code',
    ar: 'الرمز غير صحيح أو سبق استعماله',
    en: 'The code is wrong or was already used',
  },
  AUTHENTICATOR_UNREADABLE: {
    status: 409,
    field: 'code',
    ar: 'لا يمكن التحقق من رموز تطبيقك بسبب تغيير في الخادم. أدخل أحد رموز الاسترداد، أو تواصل مع الدعم.',
    en: 'A change on the server keeps us from checking your app’s codes. Enter a recovery code, or contact support.',
  },
  SECOND_FACTOR_ALREADY_ON: {
    status: 409,
    ar: 'التحقق بخطوتين مفعّل في حسابك',
    en: 'Two-step verification is already on',
  },
  SECOND_FACTOR_OFF: { status: 409, ar: 'التحقق بخطوتين غير مفعّل في حسابك', en: 'Two-step verification is not on' },
  SECOND_FACTOR_NOT_SET_UP: {
    status: 403,
    ar: 'فعّل التحقق بخطوتين في حسابك لتتابع',
    en: 'Switch on two-step verification to go on',
  },
  SECOND_FACTOR_COMPULSORY: {
    status: 409,
    ar: 'التحقق بخطوتين إلزامي للمدرسين والمديرين، فلا يمكن إيقافه',
    en: 'Teachers and admins must keep two-step verification on',
  },
  MAINTENANCE: {
    status: 503,
    ar: 'الموقع تحت الصيانة. نعود قريباً.',
    en: 'The site is under maintenance. We will be back soon.',
  },
  LAST_ADMIN: {
    status: 409,
    ar: 'لا يمكن حذف آخر مدير. أضف مديراً آخر أولاً.',
    en: 'The last admin cannot be deleted. Add another first.',
  },
  LAST_ADMIN_STAYS: {
    status: 409,
    ar: 'لا يمكن إيقاف آخر مدير أو تغيير دوره. أضف مديراً آخر أولاً.',
    en: 'The last admin cannot be suspended or given another role. Add another first.',
  },
  NOT_ON_OWN_ACCOUNT: {
    status: 409,
    ar: 'لا يمكنك تنفيذ هذا الإجراء على حسابك',
    en: 'You cannot do this to your own account',
  },
  RESTORE_FIRST: {
    status: 409,
    ar: 'هذا الحساب موقوف. أعد تفعيله أولاً.',
    en: 'This account is suspended. Restore it first.',
  },
  NO_SECOND_FACTOR: {
    status: 409,
    ar: 'التحقق بخطوتين غير مفعّل في هذا الحساب',
    en: 'This account has no two-step verification',
  },
  ACCOUNT_SUSPENDED: {
    status: 403,
    ar: 'هذا الحساب موقوف. تواصل مع الدعم.',
    en: 'This account is suspended. Contact support.',
  },
  REGISTRATION_CLOSED: { status: 403, ar: 'إنشاء الحسابات متوقف حالياً', en: 'Registration is closed for now' },
  TEACHERS_ONLY: {
    status: 403,
    ar: 'تحتاج إلى صلاحيات مدرس للوصول إلى هذه الصفحة',
    en: 'Only teachers have access to this',
  },
  ADMINS_ONLY: {
    status: 403,
    ar: 'تحتاج إلى صلاحيات مدير للوصول إلى هذه الصفحة',
    en: 'Only admins have access to this',
  },
});
