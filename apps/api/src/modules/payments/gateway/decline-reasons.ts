import { definePhrases, paymentsUnavailable } from '@mirqat/domain';

/** Why a payment failed, in words that a buyer can act on. Each gateway maps its own codes to these. */
export const declineReasons = definePhrases('declineReasons', {
  declined: {
    ar: 'رفض البنك العملية. جرّب بطاقة أخرى أو تواصل مع بنكك.',
    en: 'The bank declined the payment. Try another card or contact your bank.',
  },
  blocked: {
    ar: 'حجب البنك هذه العملية، ولن تفيد إعادتها بالبطاقة نفسها. جرّب بطاقة أخرى.',
    en: 'The bank blocked this payment, and the same card will not help. Try another card.',
  },
  bank_unreachable: {
    ar: 'تعذّر الوصول إلى بنكك، ولم يُخصم أي مبلغ. أعد المحاولة بعد قليل.',
    en: 'Your bank could not be reached. Nothing was charged; try again shortly.',
  },
  wrong_code: {
    ar: 'رمز الأمان غير صحيح. راجعه على البطاقة ثم أعد المحاولة.',
    en: 'The security code is wrong. Check it on the card and try again.',
  },
  wrong_number: {
    ar: 'لم يقبل البنك رقم البطاقة. راجع أرقامه أو جرّب بطاقة أخرى.',
    en: 'The bank did not accept the card’s number. Check it, or try another card.',
  },
  brand_not_taken: {
    ar: 'لا يقبل الموقع هذا النوع من البطاقات. جرّب بطاقة من نوع آخر.',
    en: 'The site does not take this kind of card. Try another kind.',
  },
  insufficient_funds: {
    ar: 'رصيد البطاقة غير كافٍ. جرّب بطاقة أخرى.',
    en: 'The card has insufficient funds. Try another card.',
  },
  expired_card: { ar: 'البطاقة منتهية الصلاحية. جرّب بطاقة أخرى.', en: 'The card has expired. Try another card.' },
  over_limit: { ar: 'المبلغ يتجاوز حد الشراء المسموح به للبطاقة.', en: 'The amount is over the card’s limit.' },
  online_payments_off: {
    ar: 'الشراء عبر الإنترنت غير مفعّل لهذه البطاقة. فعّله من تطبيق بنكك.',
    en: 'Online purchases are switched off for this card. Switch them on in your bank’s app.',
  },
  authentication_failed: {
    ar: 'لم ينجح التحقق لدى البنك، ولم يُخصم أي مبلغ.',
    en: 'The bank’s verification failed. Nothing was charged.',
  },
  abandoned: {
    ar: 'انتهت مهلة الدفع قبل إكماله، ولم يُخصم أي مبلغ. أعد المحاولة وأدخل رمز البنك فور وصوله.',
    en: 'The payment timed out. Nothing was charged; try again, and enter the bank’s code as soon as it comes.',
  },
  cancelled: {
    ar: 'ألغيت هذه المحاولة، ولم يُخصم أي مبلغ. إن أكملتها في صفحة البنك بعد ذلك أعدنا مبلغها إلى بطاقتك.',
    en: 'You cancelled this attempt, and nothing was charged. If you still finish it on the bank’s page, we send its money back.',
  },
  account_refused: paymentsUnavailable.wording,
  not_a_test_card: {
    ar: 'بوابة الدفع التجريبية تقبل بطاقات الاختبار فقط.',
    en: 'The sandbox gateway accepts test cards only.',
  },
  not_accepted: {
    ar: 'لم تقبل بوابة الدفع الطلب، ولم يُخصم أي مبلغ. حاول مرة أخرى.',
    en: 'The gateway did not accept the request. Nothing was charged; try again.',
  },
  mismatch: { ar: 'المبلغ المدفوع لا يطابق الطلب.', en: 'The amount paid does not match the order.' },
  late: {
    ar: 'وصل الدفع بعد انتهاء مهلته أو إلغائه.',
    en: 'The payment arrived after it had lapsed or been cancelled.',
  },
  undeliverable: {
    ar: 'لم تعد الدورة معروضة للبيع، أو أصبحت لديك، أو لم يبقَ لك مقعد في دفعتها، قبل اكتمال الدفع.',
    en: 'The course went off sale, became yours, or had no seat left for you before the payment finished.',
  },
  unspecified: { ar: 'فشل في معالجة الدفع', en: 'The payment could not be processed' },
});

export type DeclineReason = keyof typeof declineReasons;
