import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../courses';
import type { NotificationContent } from '../notifications';

const text = definePhrases('wishlist', {
  title: { ar: 'انخفض سعر دورة في مفضلتك', en: 'A course on your wishlist costs less' },
  body: { ar: 'خصم {{percent}}٪ على دورة «{{course}}».', en: '“{{course}}” is {{percent}}% off.' },
  open: { ar: 'اعرض السعر الجديد', en: 'See the new price' },
});

export const priceDropNotification = (course: Course, percent: number): NotificationContent => ({
  topic: 'specialOffers',
  title: text.title,
  body: text.body,
  values: { course: titleValue(course), percent },
  link: { app: 'storefront', path: `/course/${course.id}`, label: text.open },
});
