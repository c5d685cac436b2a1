import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { parseCardCode, parseCardExpiry, parseCardNumber } from './card';
import { definePhrases } from '../i18n/phrase';
import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';
import type { Field } from '../fields/field';
import { problems } from '../fields/problems';
import { amountRule, formatRule, textRule } from '../fields/rules';

const text = definePhrases('paymentFields', {
  holderName: { ar: 'اسم حامل البطاقة', en: 'Name on card' },
  notLatinName: {
    ar: 'اكتب الاسم بالحروف اللاتينية كما على البطاقة، من كلمتين على الأقل',
    en: 'Give at least two words in Latin letters, as on the card',
  },
  token: { ar: 'رمز البطاقة', en: 'Card token' },
  number: { ar: 'رقم البطاقة', en: 'Card number' },
  expiry: { ar: 'تاريخ الانتهاء', en: 'Expiry date' },
  cvv: { ar: 'رمز الأمان', en: 'Security code' },
  phone: { ar: 'رقم الجوال', en: 'Mobile number' },
  expectedAmount: { ar: 'المبلغ المعروض', en: 'Displayed amount' },
});

/** A mobile number in E.164 form. One with no country code is Saudi. */
export function parsePhone(typed: string): string | null {
  const phone = parsePhoneNumberFromString(toAsciiDigits(stripInvisible(typed)), {
    defaultCountry: 'SA',
    extract: false,
  });
  return phone?.isValid() ? phone.number : null;
}

export const paymentFields = {
  holderName: { label: text.holderName, rule: textRule({ min: 2, max: 100 }) },
  /** What a real gateway takes. */
  latinHolderName: {
    label: text.holderName,
    rule: formatRule((name) => (/^[a-z-]+( +[a-z-]+)+$/i.test(name) ? name : null), text.notLatinName, 100),
  },
  token: { label: text.token, rule: textRule({ max: 200 }) },
  number: { label: text.number, rule: formatRule(parseCardNumber, problems.notACardNumber) },
  expiry: { label: text.expiry, rule: formatRule(parseCardExpiry, problems.notAnExpiry) },
  cvv: { label: text.cvv, rule: formatRule(parseCardCode, problems.notACardCode) },
  phone: { label: text.phone, rule: formatRule(parsePhone, problems.notAPhone) },
  expectedAmount: { label: text.expectedAmount, rule: amountRule },
} satisfies Record<string, Field>;
