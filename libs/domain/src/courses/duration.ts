import { foldText } from '../text/fold';
import { plainNumber } from '../text/numbers';

export const DURATION_UNITS = ['minutes', 'weeks'] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

/** `unit` is null for a bare number, whose meaning depends on the form that sent it. */
export interface TypedDuration {
  amount: number;
  unit: DurationUnit | null;
}

const UNIT_WORDS: { pattern: RegExp; unit: DurationUnit; factor: number }[] = [
  { pattern: /^(?:m|mins?|minutes?|د|دقيقه|دقايق)$/, unit: 'minutes', factor: 1 },
  { pattern: /^(?:h|hrs?|hours?|س|ساعه|ساعات)$/, unit: 'minutes', factor: 60 },
  { pattern: /^(?:w|weeks?|اسبوعا?|اسابيع)$/, unit: 'weeks', factor: 1 },
];

/** Arabic says one and two of a unit with no numeral. */
const SPELT_OUT = new Map([
  ['ساعه', '1 h'],
  ['ساعتان', '2 h'],
  ['ساعتين', '2 h'],
  ['اسبوع', '1 w'],
  ['اسبوعان', '2 w'],
  ['اسبوعين', '2 w'],
]);

export function parseDuration(input: string | number): TypedDuration | null {
  const text = foldText(String(input));
  const [, figure = '', word] = /^(\P{L}+)(\p{L}*)$/u.exec(SPELT_OUT.get(text) ?? text) ?? [];
  const number = plainNumber(figure) ?? '';
  if (!/^\d{1,6}(?:\.|$)/.test(number)) return null;
  if (!word) return { amount: Math.round(Number(number)), unit: null };
  const known = UNIT_WORDS.find(({ pattern }) => pattern.test(word));
  return known ? { amount: Math.round(Number(number) * known.factor), unit: known.unit } : null;
}
