import { defineErrors } from '../../platform';

export const serviceErrors = defineErrors({
  SERVICE_NOT_FOUND: {
    status: 400,
    field: 'serviceTypeId',
    ar: 'الخدمة المختارة غير موجودة',
    en: 'The chosen service does not exist',
  },
  DEADLINE_PASSED: {
    status: 400,
    field: 'deadline',
    ar: 'موعد التسليم يجب أن يكون اليوم أو بعده',
    en: 'The deadline must be today or later',
  },
  DELIVERY_DAY_PASSED: {
    status: 400,
    field: 'deliveryDate',
    ar: 'موعد التسليم يجب أن يكون اليوم أو بعده',
    en: 'The delivery date must be today or later',
  },
  DAYS_REVERSED: {
    status: 400,
    field: 'maxDays',
    ar: 'أطول مدة يجب ألا تقل عن أقل مدة',
    en: 'The most days cannot be under the fewest',
  },
  EMPTY_POST: { status: 400, field: 'body', ar: 'اكتب نصاً أو أرفق ملفاً', en: 'Write something or attach a file' },
  NOT_ASSIGNABLE: {
    status: 400,
    field: 'teacherId',
    ar: 'اختر مدرساً نشطاً غير صاحب الطلب',
    en: 'Choose an active teacher other than whoever ordered it',
  },
  PAY_FIRST: {
    status: 403,
    ar: 'تُفتح الملفات المسلَّمة بعد الدفع',
    en: 'Delivered files open once the work is paid for',
  },
  REQUEST_CLOSED: { status: 409, ar: 'هذا الطلب مكتمل أو ملغى', en: 'This request is completed or cancelled' },
  NO_OPEN_QUOTE: { status: 409, ar: 'ليس لهذا الطلب عرض سعر قائم', en: 'This request has no open quote' },
  QUOTE_CHANGED: {
    status: 409,
    ar: 'تغيّر عرض السعر منذ فتحت الصفحة، ولم يُخصم أي مبلغ. راجع العرض الجديد.',
    en: 'The quote has changed since you opened the page. Nothing was charged; check the new one.',
  },
  QUOTE_UNPAID: {
    status: 409,
    ar: 'لا يكتمل الطلب قبل دفع عرض سعره',
    en: 'The request cannot be completed until its quote is paid',
  },
  ALREADY_PAID: {
    status: 409,
    ar: 'سبق دفع هذا الطلب، ولم يُخصم مبلغ جديد',
    en: 'This request is already paid. Nothing more was charged.',
  },
  BEING_PAID: {
    status: 409,
    ar: 'لهذا العرض عملية دفع جارية. انتظر نتيجتها.',
    en: 'A payment for this quote is under way. Wait for its result.',
  },
  CANCEL_AFTER_PAYMENT: {
    status: 409,
    ar: 'دُفع هذا الطلب؛ راسل الإدارة لإلغائه واسترداد مبلغه',
    en: 'This request is paid. Write to the academy to cancel it and be refunded.',
  },
  NOTHING_TO_REVISE: {
    status: 409,
    ar: 'لم يُسلَّم إليك عمل تطلب تعديله',
    en: 'Nothing has been delivered to you to revise',
  },
  NOT_RATABLE: {
    status: 409,
    ar: 'يُقيَّم الطلب مرة واحدة بعد اكتماله',
    en: 'A request is rated once, after it is completed',
  },
  SERVICE_TYPE_NOT_FOUND: { status: 404, ar: 'الخدمة غير موجودة', en: 'The service was not found' },
  REQUEST_NOT_FOUND: { status: 404, ar: 'الطلب غير موجود', en: 'The request was not found' },
});
