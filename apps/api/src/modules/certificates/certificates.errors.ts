import { defineErrors } from '../../platform';

export const certificateErrors = defineErrors({
  CERTIFICATE_NOT_FOUND: { status: 404, ar: 'لا توجد شهادة بهذا الرمز', en: 'No certificate has this code' },
  CERTIFICATE_REVOKED: { status: 410, ar: 'أُلغيت هذه الشهادة', en: 'This certificate has been revoked' },
  NAME_CORRECTIONS_USED: {
    status: 409,
    field: 'holderName',
    ar: 'استنفدت مرات تصحيح الاسم على هذه الشهادة، وعددها {{max}}.',
    en: 'The name on this certificate has had all its {{max}} corrections.',
  },
  NAME_ALREADY_CONFIRMED: {
    status: 409,
    ar: 'سبق أن أكّدت اسمك على هذه الشهادة. حدّث الصفحة، ثم صحّحه إن احتجت.',
    en: 'You have already confirmed your name on this certificate. Reload the page, then correct it if you need to.',
  },
  SIGNATURE_GONE: {
    status: 400,
    ar: 'إحدى صور التوقيع لم تعد موجودة. ارفعها من جديد ثم احفظ.',
    en: 'One of the signatures’ pictures is no longer there. Upload it again, then save.',
  },
});
