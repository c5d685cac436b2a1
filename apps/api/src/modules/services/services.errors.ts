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
  DELIVERY_CLOSED: {
    status: 403,
    ar: 'لا تُفتح الملفات المسلَّمة في طلب أُلغي دون دفع أو أُعيد مبلغه',
    en: 'Delivered files do not open on a request that was cancelled unpaid, or refunded',
  },
  REQUEST_CHANGED: {
    status: 409,
    ar: 'تغيّرت حالة الطلب أو دفعه منذ فتحته، فلم يُحفظ شيء. راجع حالته الآن، ثم احفظ إن شئت.',
    en: 'The request’s status or payment has changed since you opened it, so nothing was saved. Check it, then save again.',
  },
  NOT_ACCEPTED: {
    status: 409,
    ar: 'لا يُسلَّم العمل قبل أن تقبل الإدارة الطلب أو تقدّم عرض سعره',
    en: 'Work cannot be delivered until the academy accepts or quotes the request',
  },
  NOT_DELIVERED: {
    status: 409,
    ar: 'لا يكتمل الطلب المدفوع قبل تسليم العمل',
    en: 'A paid request cannot be completed until the work is delivered',
  },
  REVISION_OUTSTANDING: {
    status: 409,
    ar: 'طلب الطالب تعديلاً، ولا يكتمل الطلب المدفوع قبل تسليمه',
    en: 'The student asked for a revision, and a paid request cannot be completed until it is delivered',
  },
  PAID_REQUEST_OPEN: {
    status: 409,
    ar: 'لهذا الحساب طلب خدمة مدفوع لم ينتهِ (رقم {{number}}). لا يُحذف الحساب حتى تكمل الإدارة الطلب أو تلغيه.',
    en: 'This account has a paid service request that is still open (number {{number}}). It can be deleted once the academy completes or cancels the request.',
  },
  REQUEST_CLOSED: { status: 409, ar: 'هذا الطلب مكتمل أو ملغى', en: 'This request is completed or cancelled' },
  NO_OPEN_QUOTE: { status: 409, ar: 'ليس لهذا الطلب عرض سعر قائم', en: 'This request has no open quote' },
  QUOTE_CHANGED: {
    status: 409,
    ar: 'تغيّر عرض السعر فصار {{amountAr}}، والتسليم في {{dayAr}}. لم يُخصم أي مبلغ.',
    en: 'The quote has changed to {{amountEn}}, delivered by {{dayEn}}. Nothing was charged.',
  },
  DECLINED_QUOTE_CHANGED: {
    status: 409,
    ar: 'تغيّر عرض السعر فصار {{amountAr}}، والتسليم في {{dayAr}}. لم يُرفض العرض الجديد.',
    en: 'The quote has changed to {{amountEn}}, delivered by {{dayEn}}. The new one was not declined.',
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
