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
  PAYOUT_ALREADY_REQUESTED: {
    status: 409,
    ar: 'لديك طلب سحب قيد المراجعة',
    en: 'You already have a request in review',
  },
  PAYOUT_NOT_FOUND: { status: 404, ar: 'طلب السحب غير موجود', en: 'The payout was not found' },
  PAYOUT_MOVED_ON: {
    status: 409,
    ar: 'حالة طلب السحب لا تسمح بهذا؛ ربما بتّ فيه مدير آخر',
    en: 'The payout’s state does not allow this; another admin may have acted',
  },
});
