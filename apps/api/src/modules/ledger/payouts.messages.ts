import { definePhrases } from '@mirqat/domain';
import { moneyValue, type Message } from '../notifications';
import type { Payout } from './payout.entities';

const text = definePhrases('payoutMessages', {
  accountChanged: { ar: 'تغيّر حسابك البنكي', en: 'Your bank account was changed' },
  accountChangedBody: {
    ar: 'ستُحوَّل أرباحك إلى الحساب المنتهي بـ {{ending}}. إن لم تكن أنت من غيّره فغيّر كلمة المرور وتواصل مع الدعم الآن.',
    en: 'Your earnings will go to the account ending {{ending}}. If it was not you, change your password and contact support now.',
  },
  requested: { ar: 'طلب سحب جديد', en: 'A new payout request' },
  approved: { ar: 'اعتُمد طلب السحب', en: 'Your payout was approved' },
  paid: { ar: 'حُوّلت أرباحك', en: 'Your payout was sent' },
  failed: { ar: 'لم يتم السحب، وعاد المبلغ إلى رصيدك', en: 'Your payout failed, and is back in your balance' },
  body: { ar: 'المبلغ {{amount}}. {{note}}', en: 'The amount is {{amount}}. {{note}}' },
  open: { ar: 'اعرض السحوبات', en: 'See the payouts' },
});

const IN_PORTAL = { app: 'teacher', path: '/teacher/payouts', label: text.open } as const;

export const accountChangedMessage = (iban: string): Message => ({
  isAboutSafety: true,
  title: text.accountChanged,
  body: text.accountChangedBody,
  values: { ending: iban.slice(-4) },
  link: IN_PORTAL,
});

export function payoutMessage({ status, amount, currency, note }: Payout): Message {
  return {
    title: text[status],
    body: text.body,
    values: { amount: moneyValue(amount, currency), note: note ?? '' },
    link: status === 'requested' ? { app: 'admin', path: '/admin/payouts', label: text.open } : IN_PORTAL,
  };
}
