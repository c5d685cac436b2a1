import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course, type CourseItem } from '../../courses';
import type { NotificationContent } from '../../notifications';

const text = definePhrases('exemptionNews', {
  excused: { ar: 'أُعفيت من «{{item}}»', en: 'You are excused from “{{item}}”' },
  counts: { ar: 'يُحسب لك مكتملاً في دورة «{{course}}».', en: 'It counts as done for you in “{{course}}”.' },
  undone: { ar: 'أُلغي إعفاؤك من «{{item}}»', en: 'You are no longer excused from “{{item}}”' },
  isBack: { ar: 'عاد إلى مسارك في دورة «{{course}}».', en: 'It is back on your path in “{{course}}”.' },
  open: { ar: 'افتح الدورة', en: 'Open the course' },
});

export const exemptionNotification = (course: Course, item: CourseItem, isExcused: boolean): NotificationContent => ({
  title: isExcused ? text.excused : text.undone,
  body: isExcused ? text.counts : text.isBack,
  values: { item: titleValue(item), course: titleValue(course) },
  link: { app: 'storefront', path: `/course/${course.id}/content`, label: text.open },
});
