import { definePhrases, type RequestPriority } from '@mirqat/domain';

export const text = definePhrases('requests', {
  title: { ar: 'طلبات الخدمات', en: 'Service requests' },
  search: { ar: 'ابحث بالعنوان أو الاسم أو البريد', en: 'Search by title, name or e-mail' },
  allPriorities: { ar: 'كل الأولويات', en: 'All priorities' },
  none: { ar: 'لا طلبات', en: 'No requests' },
  received: { ar: 'وصل في {{date}} · الأولوية: {{priority}}', en: 'Received {{date}} · Priority: {{priority}}' },
  answer: { ar: 'الرد على الطلب', en: 'Answer' },
  saved: { ar: 'تم تحديث الطلب', en: 'The request was updated' },
  notified: { ar: 'تم حفظ التغييرات وإشعار العميل', en: 'The changes were saved and the client was told' },
});

export const priorityNames = definePhrases<RequestPriority>('priorities', {
  low: { ar: 'منخفضة', en: 'Low' },
  medium: { ar: 'متوسطة', en: 'Medium' },
  high: { ar: 'عالية', en: 'High' },
});
