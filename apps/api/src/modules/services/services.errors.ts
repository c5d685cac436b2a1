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
  REPLY_CHANGED: {
    status: 409,
    ar: 'لم يُحفظ شيء، لأن رداً أحدث حُفظ منذ فتحت الطلب: «{{reply}}». احفظ مرة أخرى ليحل ردك مكانه.',
    en: 'Nothing was saved: a newer reply was saved since you opened the request: “{{reply}}”. Save again to replace it.',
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
  REFUND_OWED: {
    status: 409,
    ar: 'لهذا الحساب طلب خدمة أُلغي ولم يُعَد مبلغه بعد (رقم {{number}}). يلزم أن تعيده الإدارة أولاً.',
    en: 'This account has a cancelled service request that is not refunded yet (number {{number}}). The academy must first refund it.',
  },
  PAID_WORK_ASSIGNED: {
    status: 409,
    ar: 'أُسند إلى هذا الحساب طلب خدمة دُفع أو يجري دفعه ولم يكتمل (رقم {{number}}). يلزم أولاً أن يكتمل، أو تسنده الإدارة إلى غيره، أو تلغيه.',
    en: 'This account is assigned a service request that is paid, or being paid, and not complete (number {{number}}). It must first be completed, reassigned or cancelled.',
  },
  WORK_NOT_FINAL: {
    status: 409,
    ar: 'لهذا الحساب نصيب في طلب خدمة ما زال قابلاً للتعديل (رقم {{number}}). يلزم أولاً أن يقبل الطالب العمل أو تنتهي مهلة التعديل.',
    en: 'This account has a share in a service request that can still be revised (number {{number}}). The student must first accept the work, or their time to revise it must end.',
  },
  SHARE_GRANTED: {
    status: 409,
    ar: 'اكتمل هذا الطلب من قبل وأخذ مدرسه نصيبه، فلا يُسند إلى غيره. يسلّم التعديلَ مدرسُه أو الإدارة.',
    en: 'This request was completed before and its teacher has their share, so it cannot be reassigned. They or the academy deliver the revision.',
  },
  NOTHING_TO_ACCEPT: { status: 409, ar: 'لم يُسلَّم إليك عمل تقبله', en: 'Nothing has been delivered to you to accept' },
  ALREADY_ACCEPTED: {
    status: 409,
    ar: 'سبق أن قبلت هذا العمل، فلا يُطلب تعديله. يمكنك مراسلة الإدارة.',
    en: 'You accepted this work, so it cannot be revised. You can write to the academy.',
  },
  REVISIONS_OVER: {
    status: 409,
    ar: 'اكتمل هذا الطلب وانتهت مهلة طلب التعديل. يمكنك مراسلة الإدارة.',
    en: 'This request is complete, and the time to ask for a revision is over. You can write to the academy.',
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
