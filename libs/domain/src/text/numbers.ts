import { toAsciiDigits } from './digits';
import { stripInvisible } from './fold';

/** Thousands, set apart by one kind of mark throughout. */
const GROUPED = /^[1-9]\d{0,2}([,٬ ])\d{3}(?:\1\d{3})*(?:\.\d+)?$/;

/**
 * A number as people type it, rewritten as `1234.5`. Null if it is negative or no number.
 * A comma before exactly three digits groups thousands; any other is a decimal comma.
 */
export function plainNumber(input: string | number): string | null {
  const typed = toAsciiDigits(stripInvisible(String(input)))
    .replaceAll('٫', '.')
    .replaceAll('،', ',')
    .replace(/\s/g, ' ')
    .trim();
  const plain = GROUPED.test(typed) ? typed.replace(/[,٬ ]/g, '') : typed.replace(',', '.');
  return /^\d+(?:\.\d+)?$/.test(plain) ? plain : null;
}

/** The value of a number field, read as its rule read it. NaN for what the rule refuses as no number. */
export const typedNumber = (input: string): number => Number(plainNumber(input) ?? NaN);
