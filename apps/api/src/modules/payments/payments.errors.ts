import { defineErrors } from '../../platform';

export const paymentErrors = defineErrors({
  CARD_REQUIRED: {
    status: 400,
    field: 'cardDetails',
    ar: 'أدخل بيانات البطاقة لإتمام الدفع',
    en: 'Enter your card details to pay',
  },
  TOKEN_REQUIRED: {
    status: 400,
    ar: 'لا نستقبل بيانات البطاقة مباشرة. حدّث الصفحة ثم أعد المحاولة.',
    en: 'Card details are not taken here; send a payment token. Reload the page and try again.',
  },
  NO_TAX_INVOICES: {
    status: 409,
    ar: 'الموقع غير مسجّل في ضريبة القيمة المضافة، فلا يصدر فاتورة ضريبية لمنشأة. لم يُخصم أي مبلغ؛ ادفع دون بيانات المنشأة.',
    en: 'The site is not registered for VAT, so it issues no tax invoice to a company. Nothing was charged; pay without the company’s details.',
  },
  SELLERS_VAT_NUMBER: {
    status: 400,
    field: 'company.vatNumber',
    ar: 'هذا الرقم الضريبي للبائع. اكتب الرقم الضريبي لمنشأتك.',
    en: 'This is the seller’s VAT number. Enter your company’s.',
  },
  AMOUNT_TOO_SMALL: {
    status: 409,
    ar: 'المبلغ أقل من الحد الأدنى للدفع بالبطاقة، وهو {{min}}',
    en: 'The amount is under the least that a card can be charged, {{min}}',
  },
  NOT_REFUNDABLE: { status: 409, ar: 'ليس في هذا الطلب مبلغ يمكن استرداده', en: 'This order has nothing to refund' },
  ALREADY_REFUNDED: {
    status: 409,
    ar: 'سبق الاسترداد من هذا الطلب، وبوابة الدفع تقبل استرداداً واحداً لكل عملية',
    en: 'This order was already refunded, and the gateway takes one refund for each payment',
  },
  REFUND_IN_PROGRESS: { status: 409, ar: 'لهذا الطلب استرداد جارٍ', en: 'A refund of this order is under way' },
  REFUND_OUT_OF_RANGE: {
    status: 400,
    field: 'amount',
    ar: 'مبلغ الاسترداد يجب أن يكون من {{min}} إلى {{max}}',
    en: 'The refund must be from {{min}} to {{max}}',
  },
  REFUND_REFUSED: {
    status: 409,
    ar: 'رفضت بوابة الدفع الاسترداد: {{failure}}',
    en: 'The gateway refused the refund: {{failure}}',
  },
  REFUND_WINDOW_CLOSED: {
    status: 409,
    ar: 'انتهت مهلة الاسترداد لهذا الطلب',
    en: 'This order’s refund window has closed',
  },
  REFUND_ALREADY_REQUESTED: {
    status: 409,
    ar: 'سبق أن طلبت استرداد هذا الطلب',
    en: 'You have already asked for a refund of this order',
  },
  NO_REFUND_REQUEST: {
    status: 409,
    ar: 'ليس لهذا الطلب طلب استرداد مفتوح',
    en: 'This order has no open refund request',
  },
  OTHER_GATEWAY: {
    status: 409,
    ar: 'دُفع هذا الطلب عبر بوابة غير المستعملة الآن',
    en: 'This order was paid through another gateway',
  },
  NOT_SETTLED: {
    status: 409,
    ar: 'تعذّرت مطابقة الطلب مع بوابة الدفع الآن. حاول بعد قليل.',
    en: 'The order could not be checked with the gateway. Try again shortly.',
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
  TERM_CHANGED: {
    status: 409,
    ar: 'تغيّرت مدة الوصول منذ فتحت الصفحة، ولم يُخصم أي مبلغ. راجع المدة الجديدة ثم أعد المحاولة.',
    en: 'The term of access has changed since you opened the page. Nothing was charged; check the new term and try again.',
  },
  START_CHANGED: {
    status: 409,
    ar: 'تغيّر موعد بداية الدورة منذ فتحت الصفحة، ولم يُخصم أي مبلغ. راجع الدفعة وموعدها ثم أعد المحاولة.',
    en: 'The course’s first day has changed since you opened the page. Nothing was charged; check the intake and try again.',
  },
  ACCESS_END_CHANGED: {
    status: 409,
    ar: 'سبق تجديد وصولك أو تغيّر موعد انتهائه منذ فتحت الصفحة، ولم يُخصم مبلغ جديد.',
    en: 'Your access was renewed, or its end has changed, since you opened the page. Nothing more was charged.',
  },
  PRICE_CHANGED: {
    status: 409,
    ar: 'تغيّر السعر منذ فتحت الصفحة، ولم يُخصم أي مبلغ. راجع السعر الجديد ثم أعد المحاولة.',
    en: 'The price has changed since you opened the page. Nothing was charged; check the new price and try again.',
  },
});
