import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../../courses';
import type { NotificationContent } from '../../notifications';

const text = definePhrases('courseGrants', {
  grantedTitle: { ar: 'أُضيفت دورة إلى حسابك', en: 'A course was added to your account' },
  grantedBody: { ar: 'سجّلتك إدارة الموقع في «{{course}}».', en: 'An admin enrolled you in “{{course}}”.' },
  revokedTitle: { ar: 'أُلغي تسجيلك في دورة', en: 'A course was removed from your account' },
  revokedBody: {
    ar: 'ألغت إدارة الموقع تسجيلك في «{{course}}».',
    en: 'An admin ended your enrolment in “{{course}}”.',
  },
  unseatedTitle: { ar: 'طالب مستورد لم يجد مقعداً', en: 'An imported student got no seat' },
  unseatedBody: {
    ar: 'لم يبقَ مقعد في دفعة «{{course}}» قبل اكتمال الاستيراد. زد المقاعد ثم سجّله من صفحته.',
    en: 'The intake of “{{course}}” had no seat left before the import finished. Add a seat, then enrol them from their page.',
  },
  student: { ar: 'افتح صفحة الطالب', en: 'Open the student’s page' },
  open: { ar: 'افتح الدورة', en: 'Open the course' },
  support: { ar: 'الدعم', en: 'Support' },
});

export const grantedNotification = (course: Course): NotificationContent => ({
  title: text.grantedTitle,
  body: text.grantedBody,
  values: { course: titleValue(course) },
  link: { app: 'storefront', path: `/course/${course.id}`, label: text.open },
});

export const revokedNotification = (course: Course): NotificationContent => ({
  title: text.revokedTitle,
  body: text.revokedBody,
  values: { course: titleValue(course) },
  link: { app: 'storefront', path: '/support', label: text.support },
});

export const unseatedNotification = (course: Course, userId: number): NotificationContent => ({
  title: text.unseatedTitle,
  body: text.unseatedBody,
  values: { course: titleValue(course) },
  link: { app: 'admin', path: `/admin/users/${userId}`, label: text.student },
});
