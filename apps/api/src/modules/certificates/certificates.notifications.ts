import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../courses';
import type { NotificationContent } from '../notifications';
import { certificatePath } from './certificate.entity';

const text = definePhrases('certificateMessages', {
  issued: { ar: 'مبارك! شهادتك جاهزة', en: 'Congratulations! Your certificate is ready' },
  issuedBody: { ar: 'أتممت دورة «{{course}}».', en: 'You have completed “{{course}}”.' },
  open: { ar: 'اعرض الشهادة', en: 'See the certificate' },
});

export const issuedNotification = (course: Course, code: string): NotificationContent => ({
  title: text.issued,
  body: text.issuedBody,
  values: { course: titleValue(course) },
  link: { app: 'storefront', path: certificatePath(code), label: text.open },
});
