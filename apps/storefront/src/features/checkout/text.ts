import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('checkout', {
  title: { ar: 'إتمام الشراء', en: 'Checkout' },
  back: { ar: 'العودة إلى الدورة', en: 'Back to the course' },
  backToRequest: { ar: 'العودة إلى الطلب', en: 'Back to the request' },
  deliveredBy: { ar: 'التسليم في {{day}}.', en: 'Delivered by {{day}}.' },
  card: { ar: 'بيانات الدفع', en: 'Payment details' },
  summary: { ar: 'ملخص الطلب', en: 'Order summary' },
  listPrice: { ar: 'السعر', en: 'Price' },
  discount: { ar: 'الخصم', en: 'Discount' },
  total: { ar: 'الإجمالي', en: 'Total' },
  lifetime: { ar: 'دفعة واحدة، ووصول مدى الحياة.', en: 'One payment, lifetime access.' },
  pay: { ar: 'ادفع {{amount}}', en: 'Pay {{amount}}' },
  cardNotKept: {
    ar: 'لا نحتفظ برقم بطاقتك ولا برمز الأمان.',
    en: 'We keep neither your card number nor its security code.',
  },
  applyCoupon: { ar: 'طبّق', en: 'Apply' },
  removeCoupon: { ar: 'أزل الرمز', en: 'Remove it' },
  couponRefused: {
    ar: '{{cause}}. لم يُخصم أي مبلغ؛ راجع رمز الخصم، أو امسحه لتدفع السعر كاملاً.',
    en: '{{cause}}. Nothing was charged; check the coupon, or clear it to pay the full price.',
  },
  couponDiscount: { ar: 'خصم الرمز', en: 'Coupon' },
  vat: { ar: 'يشمل ضريبة القيمة المضافة ({{percent}}): {{amount}}', en: 'Includes {{percent}} VAT: {{amount}}' },
  covered: {
    ar: 'رمز الخصم يغطي السعر كله، فلا حاجة إلى بطاقة.',
    en: 'The coupon covers the whole price, so no card is needed.',
  },
  takeCourse: { ar: 'احصل على الدورة', en: 'Get the course' },
  cardRefused: {
    ar: 'لم تقبل بوابة الدفع بيانات البطاقة. راجعها ثم أعد المحاولة.',
    en: 'The gateway did not accept the card’s details. Check them and try again.',
  },
  gatewayUnreachable: {
    ar: 'تعذّر الاتصال ببوابة الدفع، ولم يُخصم أي مبلغ. أعد المحاولة.',
    en: 'The gateway could not be reached. Nothing was charged; try again.',
  },
  consent: { ar: 'بإتمام الدفع توافق على:', en: 'By paying you accept:' },
  receipt: { ar: 'رقم العملية: {{number}}', en: 'Transaction number: {{number}}' },
  orCancel: {
    ar: 'أو ألغِ هذه المحاولة وادفع ببطاقة أخرى.',
    en: 'Or cancel this attempt and pay with another card.',
  },
  failed: { ar: 'فشل في الدفع', en: 'The payment failed' },
  unanswered: {
    ar: 'حدث خطأ أثناء معالجة الدفع. يرجى المحاولة مرة أخرى.',
    en: 'An error occurred while processing the payment. Please try again.',
  },
  notBought: { ar: 'لم تتم عملية الشراء', en: 'The purchase did not go through' },
  aboutOrder: { ar: '«{{title}}»، رقم العملية {{number}}', en: '“{{title}}”, transaction {{number}}' },
  myOrders: { ar: 'اعرض مشترياتي', en: 'See my purchases' },
  paid: { ar: 'تم الدفع بنجاح', en: 'Payment succeeded' },
  paidDetail: { ar: 'أصبحت دورة «{{course}}» لك مدى الحياة.', en: '“{{course}}” is now yours for life.' },
  transaction: { ar: 'رقم العملية', en: 'Transaction number' },
  amount: { ar: 'المبلغ', en: 'Amount' },
  startLearning: { ar: 'ابدأ التعلم', en: 'Start learning' },
  owned: { ar: 'هذه الدورة متاحة لك', en: 'You already have this course' },
  pending: { ar: 'عملية الدفع لم تكتمل بعد', en: 'The payment is not finished yet' },
  resume: { ar: 'أكمل التحقق', en: 'Finish verifying' },
  anotherCard: { ar: 'ادفع ببطاقة أخرى', en: 'Pay with another card' },
  testTitle: { ar: 'دفع اختباري: لن يُخصم أي مبلغ', en: 'Test payment: nothing is charged' },
  testHint: {
    ar: 'استخدم إحدى هذه البطاقات، مع أي تاريخ قادم وأي رمز.',
    en: 'Use one of these cards, with any future date and any code.',
  },
  testApproved: { ar: 'مقبولة', en: 'Approved' },
  testDeclined: { ar: 'مرفوضة', en: 'Declined' },
  testChallenged: { ar: 'مدى مع تحقق', en: 'mada, verified' },
});

export const challengeText = definePhrases('sandboxChallenge', {
  title: { ar: 'التحقق من عملية الدفع', en: 'Verify the payment' },
  notice: {
    ar: 'صفحة اختبارية تحاكي تحقق البنك. اختر النتيجة التي تريد تجربتها.',
    en: 'A test page that stands in for the bank. Choose the result to try.',
  },
  card: { ar: 'آخر أرقام البطاقة', en: 'Card ending' },
  approve: { ar: 'تأكيد الدفع', en: 'Confirm the payment' },
  decline: { ar: 'رفض العملية', en: 'Decline it' },
  answered: { ar: 'العودة إلى الموقع', en: 'Back to the site' },
});
