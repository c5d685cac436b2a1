import { defineErrors } from '../../platform';

export const trialErrors = defineErrors({
  TRIAL_NOT_OFFERED: { status: 409, ar: 'لا تتوفر تجربة مجانية لهذه الدورة', en: 'This course has no free trial' },
  TRIAL_ALREADY_USED: {
    status: 409,
    ar: 'سبق أن بدأت تجربة هذه الدورة، ولكل دورة تجربة واحدة',
    en: 'You have already had this course’s one trial',
  },
  TRIAL_NOT_NEEDED: {
    status: 409,
    ar: 'هذه الدورة متاحة لك كاملة، فلا حاجة إلى التجربة',
    en: 'You already have the whole course',
  },
  TRIAL_NOT_STARTED: { status: 409, ar: 'ابدأ التجربة المجانية أولاً', en: 'Start the free trial first' },
  TRIAL_ENDED: { status: 409, ar: 'انتهت فترة التجربة المجانية', en: 'The free trial has ended' },
  TRIAL_DAY_OUT_OF_TURN: { status: 409, ar: 'افتح درس اليوم السابق أولاً', en: 'Open the previous day first' },
  TRIAL_DAY_EMPTY: { status: 409, ar: 'لا يوجد درس لهذا اليوم من التجربة', en: 'This day of the trial has no lesson' },
  TRIAL_DAY_TOO_EARLY: {
    status: 409,
    ar: {
      zero: 'لا يمكن الوصول إلى هذا اليوم بعد.',
      one: 'لا يمكن الوصول إلى هذا اليوم بعد؛ يُفتح خلال ساعة.',
      two: 'لا يمكن الوصول إلى هذا اليوم بعد؛ يُفتح خلال ساعتين.',
      few: 'لا يمكن الوصول إلى هذا اليوم بعد؛ يُفتح خلال {{count}} ساعات.',
      many: 'لا يمكن الوصول إلى هذا اليوم بعد؛ يُفتح خلال {{count}} ساعة.',
      other: 'لا يمكن الوصول إلى هذا اليوم بعد؛ يُفتح خلال {{count}} ساعة.',
    },
    en: {
      one: 'You cannot access this day yet; it opens within an hour.',
      other: 'You cannot access this day yet; it opens within {{count}} hours.',
    },
  },
});
