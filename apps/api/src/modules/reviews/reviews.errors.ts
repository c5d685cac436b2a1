import { defineErrors } from '../../platform';

export const reviewErrors = defineErrors({
  REVIEW_NOT_FOUND: { status: 404, ar: 'التقييم غير موجود', en: 'The review was not found' },
  ONLY_BUYERS_REVIEW: {
    status: 403,
    ar: 'التقييم متاح للمسجلين في الدورة فقط',
    en: 'Only those enrolled in the course can review it',
  },
});
