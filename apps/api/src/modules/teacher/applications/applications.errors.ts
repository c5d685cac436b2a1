import { defineErrors } from '../../../platform';

export const applicationErrors = defineErrors({
  APPLICATION_NOT_FOUND: { status: 404, ar: 'طلب الانضمام غير موجود', en: 'The application was not found' },
  APPLICATION_PENDING: {
    status: 409,
    ar: 'لديك طلب انضمام قيد المراجعة',
    en: 'You already have an application in review',
  },
  APPLICATION_DECIDED: { status: 409, ar: 'سبق البتّ في هذا الطلب', en: 'This application has already been decided' },
  ONLY_STUDENTS_APPLY: {
    status: 409,
    ar: 'طلب الانضمام متاح لحسابات الطلاب فقط',
    en: 'Only a student account can apply to teach',
  },
});
