import { defineErrors } from '../../../platform';

export const recoveryErrors = defineErrors({
  MISSING_RECORD_NOT_FOUND: { status: 404, ar: 'هذا البند غير موجود', en: 'The item was not found' },
  MISSING_RECORD_RESOLVED: { status: 409, ar: 'سبق أن عولج هذا البند', en: 'This item has already been dealt with' },
  NOT_RECORDABLE: {
    status: 409,
    ar: 'ما يخصه هذا المبلغ ليس في الموقع المستعاد، فلا يمكن قيده. سوِّه خارج الموقع ثم أغلق البند.',
    en: 'What this money was for is not in the restored site, so it cannot be entered. Settle it outside, then close the item.',
  },
  NO_SUCH_BUYER: {
    status: 400,
    field: 'email',
    ar: 'لا يوجد حساب بهذا البريد. أنشئ حساباً للمشتري أو اطلب منه التسجيل، ثم أعد المحاولة.',
    en: 'No account has this address. Create one for the buyer, or have them register, then try again.',
  },
  BUYER_HAS_COURSE: {
    status: 409,
    ar: 'الدورة لدى هذا الحساب بالفعل، أو له دفعة جارية فيها. إن دفع مرتين فأعد هذه الدفعة من لوحة البوابة ثم أغلق البند.',
    en: 'This account has the course, or is paying for it. If they paid twice, refund this payment in the gateway’s dashboard, then close the item.',
  },
  COURSE_OFF_SALE: {
    status: 409,
    ar: 'الدورة غير معروضة للبيع الآن. انشرها بدروسها ثم أعد المحاولة.',
    en: 'The course is not on sale now. Publish it with its lessons, then try again.',
  },
  NO_SEAT_FOR_BUYER: {
    status: 409,
    ar: 'لا مقعد للمشتري في دفعات الدورة. أضف مقعداً إلى دفعته، أو اجعل دفعة واحدة فقط مفتوحة للتسجيل، ثم أعد المحاولة.',
    en: 'The buyer has no seat. Add one to their intake, or leave exactly one intake open for enrolment, then try again.',
  },
  EARLIER_PAYMENT_OPEN: {
    status: 409,
    ar: 'هذا تجديد لشراء أقدم منه ما زال في القائمة. قيّد الأقدم أو أغلقه أولاً.',
    en: 'This renews an earlier purchase that is still in the list. Enter or close that one first.',
  },
  PAYMENT_UNCONFIRMED: {
    status: 409,
    ar: 'لا تؤكد بوابة الدفع الحالية هذه الدفعة بمبلغها وبعملة الموقع، فلم تُقيَّد.',
    en: 'The present gateway does not confirm this payment, in its amount and the site’s currency, so it was not entered.',
  },
  PAYOUTS_UNACCOUNTED: {
    status: 409,
    ar: 'توجد سحوبات أُرسلت إلى البنك قبل الاستعادة وليست في الدفاتر. عالجها في صفحة الدفاتر أولاً كي لا تُحوَّل مرتين.',
    en: 'Some payouts went to the bank before the restore and are not in the books. Deal with them on the books page first, so that none is sent twice.',
  },
});
