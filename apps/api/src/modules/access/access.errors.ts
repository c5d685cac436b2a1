import { defineErrors } from '../../platform';

export const accessErrors = defineErrors({
  NOT_ENROLLED: { status: 403, ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  LESSON_NOT_OPEN_IN_TRIAL: {
    status: 403,
    ar: 'هذا الدرس غير مفتوح في تجربتك المجانية. اشترِ الدورة لتشاهده الآن.',
    en: 'This lesson is not open in your free trial. Buy the course to watch it now.',
  },
  LESSON_TRIAL_ENDED: {
    status: 403,
    ar: 'انتهت فترة التجربة المجانية. اشترِ الدورة لتواصل التعلم.',
    en: 'The free trial has ended. Buy the course to carry on.',
  },
});
