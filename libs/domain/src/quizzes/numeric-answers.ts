import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';
import { plainNumber } from '../text/numbers';

const VULGAR_FRACTION = /[¼-¾⅐-⅞]/g;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g;
/** Someone who types right to left may put the minus after the number, where they see it written. */
const SIGNED = /^([-+]?)\s*(.*?)\s*(-?)$/;
const POWER_OF_TEN = /^(.+?)\s*(?:e|[×x*]\s*10\s*\^)\s*\(?([-+]?\d{1,3})\)?$/i;
const FRACTION = /^(?:(\d+) +)?([^/÷]+?) *[/÷] *([^/÷]+)$/;

const decimal = (typed: string): number => Number(plainNumber(typed.replace(/^(?=[.,٫،])/, '0')) ?? NaN);

function unsigned(typed: string): number {
  const [, digits, exponent] = POWER_OF_TEN.exec(typed) ?? [];
  if (digits && exponent) return decimal(digits) * 10 ** Number(exponent);
  const [, whole = '0', above, below] = FRACTION.exec(typed) ?? [];
  return above && below ? Number(whole) + decimal(above) / decimal(below) : decimal(typed);
}

export const MAX_NUMERIC_LENGTH = 100;

/** The value of `٣/٤`, `٠٫٧٥`, `1 1/2`, `½`, `-2`, `50%` (which is 50) or `3×10^8`. Null if it is no number. */
export function readNumeric(input: unknown): number | null {
  if (typeof input === 'number') return Number.isFinite(input) ? input : null;
  if (typeof input !== 'string' || input.length > MAX_NUMERIC_LENGTH) return null;
  const typed = toAsciiDigits(stripInvisible(input))
    .replace(VULGAR_FRACTION, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(SUPERSCRIPTS, (power) => `^${power.normalize('NFKC')}`)
    .replaceAll('⁄', '/')
    .replace(/[−–ـ]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^ ?[%٪]|[%٪°] ?$/, '')
    .trim();
  const [, before = '', rest = '', after = ''] = SIGNED.exec(typed) ?? [];
  const value = unsigned(rest);
  if (!Number.isFinite(value) || (before && after)) return null;
  return before === '-' || after ? -value : value;
}

/** Binary fractions miss their decimals by far less than this share, so 0.8 is within 0.1 of 0.7. */
const ROUNDING = 1e-12;

export function isWithin(key: unknown, tolerance: number, answer: unknown): boolean {
  const [right, given] = [readNumeric(key), readNumeric(answer)];
  if (right === null || given === null) return false;
  return Math.abs(given - right) <= tolerance + ROUNDING * Math.max(Math.abs(right), tolerance);
}
