import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../notifications';
import type { Assignment } from './assignments.entities';

const text = definePhrases('assignmentMessages', {
  handedIn: { ar: 'واجبات تنتظر تصحيحك', en: 'Work is waiting for your mark' },
  handedInBody: {
    ar: 'وصلت تسليمات جديدة في «{{assignment}}».',
    en: 'New work has been handed in for “{{assignment}}”.',
  },
  mark: { ar: 'ابدأ التصحيح', en: 'Start marking' },
  marked: { ar: 'صُحّح واجبك', en: 'Your assignment has been marked' },
  markedBody: { ar: 'صحّح المدرس تسليمك في «{{assignment}}».', en: 'The teacher has marked your “{{assignment}}”.' },
  changed: { ar: 'تغيّر تصحيح واجبك', en: 'The marking of your assignment has changed' },
  changedBody: {
    ar: 'عدّل المدرس درجتك أو ملاحظاته في «{{assignment}}».',
    en: 'The teacher has changed your mark or their feedback in “{{assignment}}”.',
  },
  returned: { ar: 'أُعيد إليك واجب لمحاولة أخرى', en: 'An assignment was returned for another try' },
  returnedBody: {
    ar: 'راجع ملاحظات المدرس على «{{assignment}}»، ثم سلّمه من جديد.',
    en: 'Go over the teacher’s feedback on “{{assignment}}”, then hand it in again.',
  },
  see: { ar: 'اعرض التصحيح', en: 'See the marking' },
  dueSoon: { ar: 'اقترب موعد تسليم واجب', en: 'An assignment is due soon' },
  dueSoonBody: {
    ar: 'بقي أقل من يوم على موعد تسليم «{{assignment}}».',
    en: '“{{assignment}}” is due in less than a day.',
  },
  open: { ar: 'افتح الواجب', en: 'Open the assignment' },
});

type Named = Pick<Assignment, 'id' | 'courseId' | 'title'>;

export function handedInNotification({ id, courseId, title }: Named): NotificationContent {
  return {
    title: text.handedIn,
    body: text.handedInBody,
    values: { assignment: title },
    link: { app: 'teacher', path: `/teacher/marking?course=${courseId}&assignment=${id}`, label: text.mark },
  };
}

/** It leads to the assignment's own page, which stays open after the classroom has closed. */
export function markingNotification(
  { id, title }: Named,
  what: 'marked' | 'changed' | 'returned',
): NotificationContent {
  return {
    title: text[what],
    body: text[`${what}Body`],
    values: { assignment: title },
    link: { app: 'storefront', path: `/assignments/${id}`, label: text.see },
  };
}

export function dueSoonNotification({ id, courseId, title }: Named): NotificationContent {
  return {
    title: text.dueSoon,
    body: text.dueSoonBody,
    values: { assignment: title },
    link: { app: 'storefront', path: `/course/${courseId}/content?item=assignment-${id}`, label: text.open },
  };
}
