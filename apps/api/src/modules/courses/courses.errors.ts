import { defineErrors } from '../../platform';

export const courseErrors = defineErrors({
  OWNER_ONLY: {
    status: 403,
    ar: 'السعر والكوبونات وفريق التدريس والنشر والحذف لصاحب الدورة وحده',
    en: 'Only the course’s owner sets its price, coupons and staff, and publishes or deletes it',
  },
  COURSE_NOT_FOUND: { status: 404, ar: 'الدورة غير موجودة', en: 'The course was not found' },
  COURSE_NOT_YOURS_TO_COPY: {
    status: 403,
    ar: 'لا ينسخ الدورة إلا صاحبها',
    en: 'Only the owner of a course can duplicate it',
  },
  COURSE_COMING_SOON: {
    status: 409,
    ar: 'هذه الدورة تُتاح قريباً؛ ليس فيها دروس ولا جلسات مباشرة قادمة بعد.',
    en: 'This course is coming soon: it has no lesson and no live class ahead yet.',
  },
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
  NOT_A_TEACHER: {
    status: 400,
    field: 'teacherId',
    ar: 'اختر مدرساً معتمداً غير موقوف',
    en: 'Choose an approved teacher who is not suspended',
  },
  TEACHER_GONE: {
    status: 409,
    ar: 'صاحب هذه الدورة لم يعد مدرساً. انقلها إلى مدرس آخر قبل نشرها.',
    en: 'This course’s owner is no longer a teacher. Move it to another before publishing it.',
  },
  SECTION_NOT_FOUND: { status: 404, ar: 'القسم غير موجود', en: 'The section was not found' },
  SECTION_NOT_IN_COURSE: {
    status: 400,
    field: 'sectionId',
    ar: 'القسم المختار غير موجود في هذه الدورة',
    en: 'The chosen section is not in this course',
  },
  TOO_MANY_SECTIONS: {
    status: 409,
    ar: 'بلغت الدورة الحد الأقصى للأقسام، وهو {{max}}',
    en: 'A course can have at most {{max}} sections',
  },
  LESSON_CANNOT_MOVE: {
    status: 400,
    field: 'courseId',
    ar: 'لا يمكن نقل الدرس إلى دورة أخرى',
    en: 'A lesson cannot move to another course',
  },
  TEACHER_HAS_COURSES: {
    status: 409,
    field: 'role',
    ar: 'لهذا المدرس دورات قائمة ({{total}}). انقلها إلى مدرس آخر أو احذفها، ثم غيّر دوره.',
    en: 'This teacher still has courses ({{total}}). Move them to another teacher or delete them, then change the role.',
  },
});
