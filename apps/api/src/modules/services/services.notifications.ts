import {
  definePhrases,
  requestEventNames,
  REVISION_DAYS,
  type Currency,
  type MinorUnits,
  type RequestSide,
} from '@mirqat/domain';
import { figureValue, moneyValue, type Figure, type NotificationContent } from '../notifications';
import { isWithheld } from './requests/request-rules';
import type { RequestEvent, ServiceRequest } from './services.entities';

const text = definePhrases('serviceMessages', {
  toStudent: { ar: '«{{title}}»\n{{said}}', en: '“{{title}}”\n{{said}}' },
  quoteToStudent: {
    ar: '«{{title}}»: {{amount}}، والتسليم في {{day}}.\n{{said}}',
    en: '“{{title}}”: {{amount}}, delivered by {{day}}.\n{{said}}',
  },
  revisableToStudent: {
    ar: '«{{title}}»: راجع العمل واقبله، أو اطلب تعديله خلال {{days}} أيام.\n{{said}}',
    en: '“{{title}}”: check the work and accept it, or ask for a revision within {{days}} days.\n{{said}}',
  },
  needsTeacher: { ar: 'طلب خدمة يحتاج إلى مدرس', en: 'A service request needs a teacher' },
  suspended: {
    ar: 'أُوقف حساب المدرس المسند إليه الطلب رقم {{number}}، فلا يستطيع العمل عليه.',
    en: 'The teacher of request {{number}} was suspended, and cannot work on it.',
  },
  left: {
    ar: 'ترك مدرسُ الطلب رقم {{number}} التدريس، فصار الطلب بلا مدرس.',
    en: 'The teacher of request {{number}} no longer teaches here, so it is unassigned.',
  },
  toStaff: { ar: 'الطلب رقم {{number}}: «{{service}}».', en: 'Request {{number}}: “{{service}}”.' },
  open: { ar: 'اعرض الطلب', en: 'See the request' },
});

/** A quote's price and day, in both languages. */
export function quoteValues(amount: MinorUnits, day: string, currency: Currency): Record<'amount' | 'day', Figure> {
  const dayIn = (locale: string): string =>
    new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
  return {
    amount: moneyValue(amount, currency),
    day: figureValue({ ar: dayIn('ar-SA-u-ca-gregory-nu-latn'), en: dayIn('en-GB') }),
  };
}

/** Staff get nothing that the student wrote, since it would outlive the student's account in their inboxes. */
export function eventNotification(
  side: RequestSide,
  request: ServiceRequest,
  event: RequestEvent,
  currency: Currency,
): NotificationContent {
  const { id, title, serviceType } = request;
  const { kind, body, amount, day } = event;
  const quote = amount !== null && day !== null ? quoteValues(amount, day, currency) : null;
  const plain = kind === 'completed' && request.revisableUntil ? text.revisableToStudent : text.toStudent;
  if (side === 'student')
    return {
      title: requestEventNames[kind],
      body: quote ? text.quoteToStudent : plain,
      values: { ...quote, title, days: REVISION_DAYS, said: isWithheld(request, side, kind) ? '' : (body ?? '') },
      link: { app: 'storefront', path: `/services/requests/${id}`, label: text.open },
    };
  return {
    title: requestEventNames[kind],
    body: text.toStaff,
    values: { number: String(id), service: { ar: serviceType.nameAr, en: serviceType.name } },
    link: { app: side, path: `/${side}/requests${kind === 'unassigned' ? '' : `/${id}`}`, label: text.open },
  };
}

export function assigneeGoneNotification(id: number, why: 'suspended' | 'left'): NotificationContent {
  return {
    title: text.needsTeacher,
    body: text[why],
    values: { number: String(id) },
    link: { app: 'admin', path: `/admin/requests/${id}`, label: text.open },
  };
}
