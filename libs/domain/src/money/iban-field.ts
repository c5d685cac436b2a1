import { isValidIBAN } from 'ibantools';
import { definePhrases } from '../i18n/phrase';
import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';
import type { Field } from '../fields/field';
import { formatRule } from '../fields/rules';

const text = definePhrases('ibanField', {
  label: { ar: 'رقم الآيبان', en: 'IBAN' },
  wrong: { ar: 'رقم الآيبان غير صحيح؛ راجع أرقامه', en: 'The IBAN is not valid; check its digits' },
});

function readIban(typed: string): string | null {
  const iban = toAsciiDigits(stripInvisible(typed)).replace(/[\s-]/g, '').toUpperCase();
  return isValidIBAN(iban) ? iban : null;
}

export const ibanField: Field<string> = { label: text.label, rule: formatRule(readIban, text.wrong) };
