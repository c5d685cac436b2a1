import { defineErrors } from '../../platform';

export const learningErrors = defineErrors({
  LESSON_MUST_BE_PLAYED: {
    status: 409,
    ar: 'لا يكتمل هذا الدرس إلا بتشغيله إلى آخره دون تخطٍّ.',
    en: 'This lesson counts only once you have played it through without skipping.',
  },
});
