import { defineErrors } from '../../platform';

export const accessErrors = defineErrors({
  NOT_ENROLLED: { status: 403, ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  LESSON_NOT_OPEN_IN_TRIAL: {
    status: 403,
    ar: 'هذا الدرس غير مفتوح في تجربتك المجانية. اشترِ الدورة لتشاهده الآن.',
    en: 'This lesson is not open in your free trial. Buy the course to watch it now.',
  },
  ITEM_WAITS_FOR_PREVIOUS: {
    status: 403,
    ar: 'يُفتح هذا الجزء من الدورة بعد أن تُتمّ ما قبله.',
    en: 'This part of the course opens once you have finished the one before it.',
  },
  ITEM_WAITS_FOR_INTAKE: {
    status: 403,
    ar: 'يُفتح هذا الجزء من الدورة حين تبدأ دفعتك.',
    en: 'This part of the course opens when your intake begins.',
  },
  ITEM_NOT_OPEN_YET: {
    status: 403,
    ar: 'لم يحن موعد فتح هذا الجزء من الدورة بعد.',
    en: 'It is not yet time for this part of the course to open.',
  },
  LESSON_TRIAL_ENDED: {
    status: 403,
    ar: 'انتهت فترة التجربة المجانية. اشترِ الدورة لتواصل التعلم.',
    en: 'The free trial has ended. Buy the course to carry on.',
  },
});
