import { defineErrors } from '../../platform';

export const invoiceErrors = defineErrors({
  DOCUMENT_NOT_FOUND: {
    status: 404,
    ar: 'لا يوجد إيصال أو فاتورة لهذا الطلب',
    en: 'This order has no receipt or invoice',
  },
  PERIOD_REVERSED: {
    status: 400,
    field: 'to',
    ar: 'نهاية الفترة قبل بدايتها. صحّح أحد التاريخين.',
    en: 'The period ends before it starts. Correct one of the dates.',
  },
});
