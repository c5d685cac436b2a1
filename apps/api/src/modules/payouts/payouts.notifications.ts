import { definePhrases, payoutReference, payoutStopText } from '@mirqat/domain';
import { say } from '../../platform';
import { moneyValue, type NotificationContent } from '../notifications';
import type { Payout } from './payout.entities';

const text = definePhrases('payoutMessages', {
  accountChanged: { ar: 'تغيّر حسابك البنكي', en: 'Your bank account was changed' },
  accountChangedBody: {
    ar: 'ستُحوَّل أرباحك إلى الحساب المنتهي بـ {{ending}}. إن لم تكن أنت من غيّره فغيّر كلمة المرور وتواصل مع الدعم الآن.',
    en: 'Your earnings will go to the account ending {{ending}}. If it was not you, change your password and contact support now.',
  },
  changedAfterExport: { ar: 'غيّر مدرس حسابه بعد تصدير سحبه', en: 'A teacher changed their account after an export' },
  changedAfterExportBody: {
    ar: '{{reference}} في ملف البنك رقم {{batch}} على الحساب السابق المنتهي بـ {{ending}}. راجع المدرس قبل التحويل.',
    en: '{{reference}} is in bank file {{batch}} with the earlier account, ending {{ending}}. Ask the teacher before the transfer.',
  },
  requested: { ar: 'طلب سحب جديد', en: 'A new payout request' },
  approved: { ar: 'اعتُمد طلب السحب', en: 'Your payout was approved' },
  paid: { ar: 'حُوّلت أرباحك', en: 'Your payout was sent' },
  failed: { ar: 'لم يتم السحب، وعاد المبلغ إلى رصيدك', en: 'Your payout failed, and is back in your balance' },
  uncovered: { ar: 'أُلغي طلب السحب', en: 'Your payout was cancelled' },
  body: { ar: 'المبلغ {{amount}}. {{note}}', en: 'The amount is {{amount}}. {{note}}' },
  open: { ar: 'اعرض السحوبات', en: 'See the payouts' },
});

const IN_PORTAL = { app: 'teacher', path: '/teacher/payouts', label: text.open } as const;
const IN_CONSOLE = { app: 'admin', path: '/admin/payouts', label: text.open } as const;

export const accountChangedNotification = (iban: string): NotificationContent => ({
  isAboutSafety: true,
  title: text.accountChanged,
  body: text.accountChangedBody,
  values: { ending: iban.slice(-4) },
  link: IN_PORTAL,
});

export const changedAfterExportNotification = ({ id, batchId, iban }: Payout): NotificationContent => ({
  title: text.changedAfterExport,
  body: text.changedAfterExportBody,
  values: { reference: payoutReference(id), batch: String(batchId), ending: iban.slice(-4) },
  link: IN_CONSOLE,
});

export function payoutNotification({ status, amount, currency, note, stop }: Payout): NotificationContent {
  const why = stop && { ar: say('ar', payoutStopText[stop]), en: say('en', payoutStopText[stop]) };
  return {
    title: stop === 'balance_fell' ? text.uncovered : text[status],
    body: text.body,
    values: { amount: moneyValue(amount, currency), note: why ?? note ?? '' },
    link: status === 'requested' ? IN_CONSOLE : IN_PORTAL,
  };
}
