import { defineErrors } from '../../platform';

export const paymentErrors = defineErrors({
  CARD_REQUIRED: {
    status: 400,
    field: 'cardDetails',
    ar: 'أدخل بيانات البطاقة لإتمام الدفع',
    en: 'Enter your card details to pay',
  },
  ORDER_NOT_FOUND: { status: 404, ar: 'عملية الدفع غير موجودة', en: 'The payment was not found' },
  ALREADY_OWNED: {
    status: 409,
    ar: 'سبق أن اشتريت هذه الدورة، ولم يُخصم منك مبلغ جديد',
    en: 'You already own this course. Nothing more was charged.',
  },
  OWN_COURSE: { status: 409, ar: 'لا يمكنك شراء دورة تدرّسها', en: 'You cannot buy a course that you teach' },
  PAYMENT_IN_PROGRESS: {
    status: 409,
    ar: 'لديك عملية دفع جارية لهذا الطلب. أكملها أو انتظر نتيجتها.',
    en: 'A payment for this is already under way. Finish it or wait for its result.',
  },
  PRICE_CHANGED: {
    status: 409,
    ar: 'تغيّر السعر منذ فتحت الصفحة، ولم يُخصم أي مبلغ. راجع السعر الجديد ثم أعد المحاولة.',
    en: 'The price has changed since you opened the page. Nothing was charged; check the new price and try again.',
  },
});
