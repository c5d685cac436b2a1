import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../courses';
import type { NotificationContent } from '../notifications';

const text = definePhrases('courseGrants', {
  grantedTitle: { ar: 'أُضيفت دورة إلى حسابك', en: 'A course was added to your account' },
  grantedBody: { ar: 'سجّلتك إدارة الموقع في «{{course}}».', en: 'An admin enrolled you in “{{course}}”.' },
  revokedTitle: { ar: 'أُلغي تسجيلك في دورة', en: 'A course was removed from your account' },
  revokedBody: {
    ar: 'ألغت إدارة الموقع تسجيلك في «{{course}}».',
    en: 'An admin ended your enrolment in “{{course}}”.',
  },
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
