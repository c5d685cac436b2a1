import { definePhrases, requestEventNames, type RequestSide } from '@mirqat/domain';
import type { Message } from '../notifications';
import { isWithheld } from './request-rules';
import type { RequestEvent, ServiceRequest } from './services.entities';

const text = definePhrases('serviceMessages', {
  toStudent: { ar: '«{{title}}»\n{{said}}', en: '“{{title}}”\n{{said}}' },
  toStaff: { ar: 'الطلب رقم {{number}}: «{{service}}».', en: 'Request {{number}}: “{{service}}”.' },
  open: { ar: 'اعرض الطلب', en: 'See the request' },
});

/** Staff get nothing that the student wrote, since it would outlive the student's account in their inboxes. */
export function eventMessage(side: RequestSide, request: ServiceRequest, { kind, body }: RequestEvent): Message {
  const { id, title, serviceType } = request;
  if (side === 'student')
    return {
      title: requestEventNames[kind],
      body: text.toStudent,
      values: { title, said: isWithheld(request, side, kind) ? '' : (body ?? '') },
      link: { app: 'storefront', path: `/services/requests/${id}`, label: text.open },
    };
  return {
    title: requestEventNames[kind],
    body: text.toStaff,
    values: { number: String(id), service: { ar: serviceType.nameAr, en: serviceType.name } },
    link: { app: side, path: `/${side}/requests${kind === 'unassigned' ? '' : `/${id}`}`, label: text.open },
  };
}
