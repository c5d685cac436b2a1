import { definePhrases } from '../i18n/phrase';

/** Who someone is to a service request. */
export const REQUEST_SIDES = ['student', 'teacher', 'admin'] as const;
export type RequestSide = (typeof REQUEST_SIDES)[number];

export const QUOTE_STATUSES = ['open', 'declined', 'paid', 'refunded'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

/** The last four are the request's statuses, for when it moves to one. */
export const REQUEST_EVENTS = [
  'ordered',
  'message',
  'note',
  'replied',
  'assigned',
  'unassigned',
  'quoted',
  'declined',
  'paid',
  'refunded',
  'delivered',
  'revision',
  'accepted',
  'rated',
  'pending',
  'in_progress',
  'completed',
  'cancelled',
] as const;
export type RequestEventKind = (typeof REQUEST_EVENTS)[number];

export const MOST_ATTACHMENTS = 10;

/** How long a student has to ask for a revision of work that an admin completed, and how often they may. */
export const REVISION_DAYS = 5;
export const MOST_REOPENINGS = 3;

/** For a request's timeline, and the notices about it. */
export const requestEventNames = definePhrases<RequestEventKind>('requestEvents', {
  ordered: { ar: 'طلب خدمة جديد', en: 'A new service request' },
  message: { ar: 'رسالة', en: 'A message' },
  note: { ar: 'ملاحظة داخلية', en: 'An internal note' },
  replied: { ar: 'ردّت الإدارة على الطلب', en: 'The academy answered the request' },
  assigned: { ar: 'أُسند الطلب إلى مدرس', en: 'The request was assigned to a teacher' },
  unassigned: { ar: 'أُلغي إسناد الطلب', en: 'The request is no longer assigned' },
  quoted: { ar: 'عرض سعر', en: 'A quote' },
  declined: { ar: 'رُفض عرض السعر', en: 'The quote was declined' },
  paid: { ar: 'قُبل العرض ودُفع', en: 'The quote was accepted and paid' },
  refunded: { ar: 'أُعيد المبلغ', en: 'The payment was refunded' },
  delivered: { ar: 'سُلّم العمل', en: 'The work was delivered' },
  revision: { ar: 'طلب تعديل', en: 'A revision was asked for' },
  accepted: { ar: 'قبِل الطالب العمل', en: 'The student accepted the work' },
  rated: { ar: 'قُيّمت الخدمة', en: 'The service was rated' },
  pending: { ar: 'أُعيد الطلب إلى الانتظار', en: 'The request is waiting again' },
  in_progress: { ar: 'الطلب قيد التنفيذ', en: 'The request is being worked on' },
  completed: { ar: 'اكتمل الطلب', en: 'The request is complete' },
  cancelled: { ar: 'أُلغي الطلب', en: 'The request was cancelled' },
});
