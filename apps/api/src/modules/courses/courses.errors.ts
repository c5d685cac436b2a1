import { defineErrors } from '../../platform';

export const courseErrors = defineErrors({
  COURSE_NOT_FOUND: { status: 404, ar: 'الدورة غير موجودة', en: 'The course was not found' },
  LESSON_NOT_FOUND: { status: 404, ar: 'الدرس غير موجود', en: 'The lesson was not found' },
  CATEGORY_NOT_FOUND: {
    status: 400,
    field: 'categoryId',
    ar: 'الفئة المختارة غير موجودة',
    en: 'The chosen category does not exist',
  },
  COURSE_NOT_IN_REVIEW: {
    status: 409,
    ar: 'هذه الدورة ليست قيد المراجعة؛ ربما سحبها المدرس أو بتّ فيها مدير آخر',
    en: 'This course is not in review; its teacher may have withdrawn it, or another admin decided',
  },
  LESSON_CANNOT_MOVE: {
    status: 400,
    field: 'courseId',
    ar: 'لا يمكن نقل الدرس إلى دورة أخرى',
    en: 'A lesson cannot move to another course',
  },
});
