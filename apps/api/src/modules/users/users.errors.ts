import { defineErrors } from '../../platform';

export const userErrors = defineErrors({
  USER_NOT_FOUND: { status: 404, ar: 'المستخدم غير موجود', en: 'The user was not found' },
  USERNAME_TAKEN: {
    status: 409,
    field: 'username',
    ar: 'اسم المستخدم هذا محجوز؛ اختر غيره',
    en: 'This username is taken',
  },
  EMAIL_TAKEN: {
    status: 409,
    field: 'email',
    ar: 'هذا البريد الإلكتروني مسجّل في حساب آخر',
    en: 'This e-mail address belongs to another account',
  },
});
