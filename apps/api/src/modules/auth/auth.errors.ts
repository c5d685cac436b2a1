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
  ALREADY_VERIFIED: { status: 409, ar: 'بريدك الإلكتروني مؤكد', en: 'Your address is already verified' },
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
