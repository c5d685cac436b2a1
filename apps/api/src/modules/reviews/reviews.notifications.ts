import { definePhrases } from '@mirqat/domain';
import { titleValue } from '../courses';
import type { NotificationContent } from '../notifications';
import type { Review } from './review.entity';

const text = definePhrases('reviewMessages', {
  reviewed: { ar: 'تقييم جديد لدورتك', en: 'A new review of your course' },
  reviewedBody: {
    ar: 'حصلت دورة «{{course}}» على تقييم {{rating}} من 5.',
    en: '“{{course}}” was rated {{rating}} out of 5.',
  },
  replied: { ar: 'ردّ المدرس على تقييمك', en: 'The teacher answered your review' },
  repliedBody: { ar: 'في دورة «{{course}}»: {{reply}}', en: 'On “{{course}}”: {{reply}}' },
  open: { ar: 'اعرض التقييم', en: 'See the review' },
});

export function reviewedNotification({ course, rating }: Review): NotificationContent {
  return {
    title: text.reviewed,
    body: text.reviewedBody,
    values: { course: titleValue(course), rating },
    link: { app: 'teacher', path: '/teacher/reviews', label: text.open },
  };
}

export function repliedNotification({ course, reply }: Review): NotificationContent {
  return {
    title: text.replied,
    body: text.repliedBody,
    values: { course: titleValue(course), reply: reply ?? '' },
    link: { app: 'storefront', path: `/course/${course.id}?show=my-review`, label: text.open },
  };
}
