import { definePhrases } from '@mirqat/domain';
import type { Message } from '../notifications';
import type { ServiceRequest } from './services.entities';

const text = definePhrases('serviceMessages', {
  ordered: { ar: 'طلب خدمة جديد', en: 'A new service request' },
  orderedBody: { ar: 'وصل طلب لخدمة «{{service}}».', en: 'A student ordered “{{service}}”.' },
  pending: { ar: 'ردّت الإدارة على طلبك', en: 'The academy answered your request' },
  in_progress: { ar: 'طلبك قيد التنفيذ', en: 'Your request is being worked on' },
  completed: { ar: 'اكتمل طلبك', en: 'Your request is complete' },
  cancelled: { ar: 'أُلغي طلبك', en: 'Your request was cancelled' },
  answeredBody: { ar: '«{{title}}»\n{{reply}}', en: '“{{title}}”\n{{reply}}' },
  open: { ar: 'اعرض الطلب', en: 'See the request' },
});

/** It does not name the student, since it would outlive their account in an admin's inbox. */
export function orderedMessage({ serviceType }: ServiceRequest): Message {
  return {
    title: text.ordered,
    body: text.orderedBody,
    values: { service: { ar: serviceType.nameAr, en: serviceType.name } },
    link: { app: 'admin', path: '/admin/requests', label: text.open },
  };
}

export function answeredMessage({ title, status, adminResponse }: ServiceRequest): Message {
  return {
    title: text[status],
    body: text.answeredBody,
    values: { title, reply: adminResponse ?? '' },
    link: { app: 'storefront', path: '/profile?tab=services', label: text.open },
  };
}
