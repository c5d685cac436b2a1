import { defineErrors } from '../../platform';

export const payoutErrors = defineErrors({
  BANK_ACCOUNT_MISSING: { status: 409, ar: 'أضف حسابك البنكي أولاً', en: 'Add your bank account first' },
  NOTHING_PAYABLE: { status: 409, ar: 'لا رصيد قابل للسحب الآن', en: 'Nothing is payable now' },
  MORE_THAN_PAYABLE: {
    status: 409,
    field: 'amount',
    ar: 'المبلغ أكبر من الرصيد القابل للسحب، وهو {{payable}}',
    en: 'That is more than the payable balance of {{payable}}',
  },
  PAYOUT_TOO_SMALL: {
    status: 400,
    field: 'amount',
    ar: 'أقل مبلغ للسحب هو {{min}}',
    en: 'The least payout is {{min}}',
  },
  PAYOUT_ALREADY_REQUESTED: {
    status: 409,
    ar: 'لديك طلب سحب قيد المراجعة',
    en: 'You already have a request in review',
  },
  PAYOUT_NOT_FOUND: { status: 404, ar: 'طلب السحب غير موجود', en: 'The payout was not found' },
  PAYOUT_NOT_EXPORTED: {
    status: 409,
    ar: 'لم يدخل هذا السحب ملف البنك بعد. أنشئ الملف أولاً.',
    en: 'This payout is in no bank file yet. Make the file first.',
  },
  BATCH_NOT_FOUND: { status: 404, ar: 'ملف البنك غير موجود', en: 'The bank file was not found' },
  BATCH_FINISHED: {
    status: 409,
    ar: 'سُجّلت نتيجة كل تحويلات هذا الملف، فلم يبق فيه ما يُرسل إلى البنك',
    en: 'Every transfer of this file has its result, so nothing in it is left for the bank',
  },
  PAYOUT_UNDER_WAY: {
    status: 409,
    ar: 'لهذا الحساب طلب سحب لم يكتمل. يلزم تسجيل نتيجته أولاً.',
    en: 'This account has an unfinished payout. Its result must be recorded first.',
  },
  BALANCE_UNPAID: {
    status: 409,
    ar: 'لهذا الحساب أرباح لم تُسحب قدرها {{amount}}. يلزم سحبها أولاً من صفحة «الرصيد والسحب» في بوابة المدرس.',
    en: 'This account has {{amount}} of earnings left. They must first be paid out, from “Balance and payouts” in the teachers’ portal.',
  },
  BALANCE_IN_DEBT: {
    status: 409,
    ar: 'على هذا الحساب {{amount}} من مبيعات استُردت بعد سحب أرباحها. يلزم أن تسدّده مبيعات لاحقة أولاً.',
    en: 'This account owes {{amount}} for sales refunded after a payout. Later sales must repay it first.',
  },
  PAYOUT_MOVED_ON: {
    status: 409,
    ar: 'حالة طلب السحب لا تسمح بهذا؛ ربما بتّ فيه مدير آخر',
    en: 'The payout’s state does not allow this; another admin may have acted',
  },
});
