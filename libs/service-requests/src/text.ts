import { definePhrases, type RequestSide } from '@mirqat/domain';

export const text = definePhrases('serviceRequests', {
  notFound: { ar: 'الطلب غير موجود', en: 'The request was not found' },
  facts: { ar: 'تفاصيل الطلب', en: 'Details' },
  number: { ar: 'رقم الطلب', en: 'Request number' },
  price: { ar: 'السعر', en: 'Price' },
  quoteLine: { ar: '{{amount}}، والتسليم في {{day}}', en: '{{amount}}, delivered by {{day}}' },
  revisableUntil: { ar: 'آخر موعد لطلب تعديل', en: 'Revisions can be asked for until' },
  refundAsked: {
    ar: 'طلب الطالب استرداد المبلغ، ولم يُبتّ فيه بعد.',
    en: 'The student asked for a refund, which is undecided.',
  },
  myRefundAsked: { ar: 'طلبتَ استرداد المبلغ، وطلبك قيد المراجعة.', en: 'You asked for a refund, which is in review.' },
  decideRefund: { ar: 'راجع طلب الاسترداد', en: 'Review the refund request' },
  rating: { ar: 'التقييم', en: 'Rating' },
  timeline: { ar: 'سير الطلب', en: 'Timeline' },
  withheld: { ar: 'يُفتح ما سُلّم بعد الدفع.', en: 'What was delivered opens once it is paid for.' },
  withheldRefunded: {
    ar: 'أُغلق ما سُلّم لأن المبلغ أُعيد إليك.',
    en: 'What was delivered is closed, because you were refunded.',
  },
  withheldCancelled: {
    ar: 'لا يُفتح ما سُلّم لأن الطلب أُلغي دون دفع.',
    en: 'What was delivered stays closed, because the request was cancelled unpaid.',
  },
  teacherLine: { ar: 'المدرس: {{name}}', en: 'Teacher: {{name}}' },
  write: { ar: 'اكتب رسالة', en: 'Write a message' },
  attach: { ar: 'أرفق ملفات', en: 'Attach files' },
  attachHint: {
    ar: 'مستندات أو جداول أو صور أو صوتيات أو ملفات برمجية أو مضغوطة، حتى {{count}} ملفات، وكل ملف دون {{megabytes}} ميجابايت.',
    en: 'Documents, spreadsheets, pictures, sound, code or archives: up to {{count}} files, each under {{megabytes}} MB.',
  },
  tooMany: { ar: 'الحد {{count}} ملفات.', en: 'The limit is {{count}} files.' },
  stillUploading: { ar: 'انتظر حتى يكتمل رفع الملفات.', en: 'Wait until the files are uploaded.' },
  remove: { ar: 'أزل {{name}}', en: 'Remove {{name}}' },
  send: { ar: 'إرسال', en: 'Send' },
  deliver: { ar: 'سلّم العمل', en: 'Deliver the work' },
  deliverHint: {
    ar: 'إن كان للطلب عرض سعر لم يُدفع، لم يُفتح له ما تسلّمه حتى يدفع.',
    en: 'If the request has an unpaid quote, what you deliver stays closed until they pay.',
  },
  deliverFreeHint: {
    ar: 'ليس لهذا الطلب عرض سعر، فيُفتح للطالب ما تسلّمه دون دفع.',
    en: 'This request has no quote, so what you deliver opens to the student without payment.',
  },
});

export const sideNames = definePhrases<RequestSide>('requestSides', {
  student: { ar: 'الطالب', en: 'Student' },
  teacher: { ar: 'المدرس', en: 'Teacher' },
  admin: { ar: 'الإدارة', en: 'The academy' },
});
