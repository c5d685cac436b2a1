import { defineErrors } from '../../../platform';

export const applicationErrors = defineErrors({
  APPLICATION_NOT_FOUND: { status: 404, ar: 'طلب الانضمام غير موجود', en: 'The application was not found' },
  APPLICATION_PENDING: {
    status: 409,
    ar: 'لديك طلب انضمام قيد المراجعة',
    en: 'You already have an application in review',
  },
  APPLICATION_DECIDED: { status: 409, ar: 'سبق البتّ في هذا الطلب', en: 'This application has already been decided' },
  TEACHER_HAS_COURSES: {
    status: 409,
    field: 'role',
    ar: 'لهذا المدرس دورات قائمة ({{total}}). انقلها إلى مدرس آخر أو احذفها، ثم غيّر دوره.',
    en: 'This teacher still has courses ({{total}}). Move them to another teacher or delete them, then change the role.',
  },
  ONLY_STUDENTS_APPLY: {
    status: 409,
    ar: 'طلب الانضمام متاح لحسابات الطلاب فقط',
    en: 'Only a student account can apply to teach',
  },
});
