import { definePhrases, type RequestPriority } from '@mirqat/domain';

export const text = definePhrases('requests', {
  title: { ar: 'طلبات الخدمات', en: 'Service requests' },
  search: { ar: 'ابحث بالرقم أو العنوان أو الطالب', en: 'Search by number, title or student' },
  allPriorities: { ar: 'كل الأولويات', en: 'All priorities' },
  none: { ar: 'لا طلبات', en: 'No requests' },
  received: {
    ar: 'الطلب {{number}} · وصل في {{date}} · الأولوية: {{priority}}',
    en: 'Request {{number}} · Received {{date}} · Priority: {{priority}}',
  },
  answer: { ar: 'الرد على الطلب', en: 'Answer' },
  open: { ar: 'افتح الطلب', en: 'Open it' },
  urgent: { ar: 'أولوية عالية', en: 'High priority' },
  assignedTo: { ar: 'المدرس: {{name}}', en: 'Teacher: {{name}}' },
  unassigned: { ar: 'لم يُسند إلى مدرس', en: 'No teacher assigned' },
  overdue: { ar: 'متأخر', en: 'Overdue' },
  queue: { ar: 'الأولوية ثم الموعد', en: 'By priority, then deadline' },
  newest: { ar: 'الأحدث أولاً', en: 'Newest first' },
  accept: { ar: 'قبول', en: 'Accept' },
  complete: { ar: 'إكمال', en: 'Complete' },
  reject: { ar: 'رفض', en: 'Reject' },
  cancelAndRefund: { ar: 'إلغاء واسترداد', en: 'Cancel and refund' },
  cancelWork: { ar: 'إلغاء الطلب', en: 'Cancel the request' },
  cancelRefunds: {
    ar: 'بالحفظ يُلغى الطلب ويُعاد {{amount}} إلى الطالب.',
    en: 'Saving cancels the request and refunds {{amount}}.',
  },
  cancelKeeps: {
    ar: 'أُعيد إلى الطالب {{refunded}} من قبل، ولا تُسترد الدفعة مرتين. بالحفظ يُلغى الطلب ولا يُعاد الباقي، وهو {{kept}}.',
    en: '{{refunded}} was already refunded, and a payment takes one refund. Saving cancels the request and does not refund the other {{kept}}.',
  },
  completeUnpaid: { ar: 'لا يكتمل الطلب قبل دفع عرض سعره.', en: 'It cannot be completed until its quote is paid.' },
  completeUndelivered: {
    ar: 'لا يكتمل الطلب المدفوع قبل تسليم العمل.',
    en: 'Paid work cannot be completed until it is delivered.',
  },
  completeRevising: {
    ar: 'طلب الطالب تعديلاً، ولا يكتمل الطلب المدفوع قبل تسليمه.',
    en: 'The student asked for a revision, which must be delivered first.',
  },
  completePays: { ar: 'بالحفظ يُضاف نصيب {{name}} إلى أرباحه.', en: 'Saving adds {{name}}’s share to their earnings.' },
  completeRevisable: {
    ar: 'للطالب أن يطلب تعديلاً خلال {{days}} أيام من الإكمال، ما لم يقبل العمل.',
    en: 'Unless they accept the work, the student can ask for a revision within {{days}} days of completion.',
  },
  completeFinal: {
    ar: 'استنفد الطالب مرات إعادة فتح الطلب، فهذا الإكمال نهائي.',
    en: 'The student has reopened it as often as they may, so this completion is final.',
  },
  completeRefundAsked: { ar: 'طلب الاسترداد ما زال قائماً.', en: 'The refund request is still open.' },
  stranded: { ar: 'المدرس غير متاح', en: 'Teacher unavailable' },
  strandedCount: {
    ar: 'طلبات مفتوحة لا يستطيع مدرسوها العمل عليها: {{total}}',
    en: 'Open requests whose teachers cannot work on them: {{total}}',
  },
  showStranded: { ar: 'اعرضها', en: 'Show them' },
  showAll: { ar: 'اعرض الكل', en: 'Show all' },
  updating: { ar: 'جاري التحديث...', en: 'Updating…' },
  failed: { ar: 'فشل في تحديث الطلب', en: 'The request could not be updated' },
  desk: { ar: 'إدارة الطلب', en: 'Manage' },
  payment: { ar: 'الدفع', en: 'Payment' },
  quote: { ar: 'قدّم عرض سعر', en: 'Quote a price' },
  requote: { ar: 'غيّر عرض السعر', en: 'Change the quote' },
  sendQuote: { ar: 'أرسل العرض', en: 'Send the quote' },
  withVat: { ar: 'شاملاً الضريبة.', en: 'Including VAT.' },
  assign: { ar: 'إسناد إلى مدرس', en: 'Assign a teacher' },
  assignHint: {
    ar: 'يرى المدرس هذا الطلب وحده دون الملاحظات الداخلية، ويأخذ نصيبه إن كان هو المسند إليه عند الاكتمال.',
    en: 'The teacher sees only this request, without internal notes, and earns their share if it is theirs when it is completed.',
  },
  nobody: { ar: 'لا أحد', en: 'Nobody' },
  searching: { ar: 'جارٍ البحث…', en: 'Searching…' },
  noTeachers: { ar: 'لا مدرس بهذا الاسم', en: 'No teacher has that name' },
  note: { ar: 'أضف ملاحظة داخلية', en: 'Add an internal note' },
  noteHint: { ar: 'لا يراها إلا المديرون.', en: 'Only admins see it.' },
  saved: { ar: 'تم تحديث الطلب', en: 'The request was updated' },
  untold: { ar: 'تم حفظ التغييرات دون إشعار العميل', en: 'The changes were saved, and the client was not notified' },
  notified: { ar: 'تم حفظ التغييرات وإشعار العميل', en: 'The changes were saved and the client was told' },
});

export const priorityNames = definePhrases<RequestPriority>('priorities', {
  low: { ar: 'منخفضة', en: 'Low' },
  medium: { ar: 'متوسطة', en: 'Medium' },
  high: { ar: 'عالية', en: 'High' },
});

export const typesText = definePhrases('serviceTypes', {
  title: { ar: 'أنواع الخدمات', en: 'Service types' },
  add: { ar: 'خدمة جديدة', en: 'New service' },
  edit: { ar: 'تعديل', en: 'Edit' },
  days: { ar: 'مدة التسليم', en: 'Delivery' },
  within: { ar: 'خلال {{time}}', en: 'In {{time}}' },
  offered: { ar: 'معروضة', en: 'Offered' },
  hidden: { ar: 'مخفية', en: 'Hidden' },
});
