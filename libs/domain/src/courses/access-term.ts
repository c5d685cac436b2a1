import { dayIn, dayOrMomentRule } from '../fields/day-rule';
import type { Field } from '../fields/field';
import { formatRule } from '../fields/rules';
import { definePhrases, type Phrase } from '../i18n/phrase';

const DAY_MS = 24 * 60 * 60 * 1000;

/** How long a purchase gives access, as an ISO 8601 duration in days or months: `P30D`, `P6M`. */
export type AccessTerm = string;

export const TERM_UNITS = ['D', 'M'] as const;
export type TermUnit = (typeof TERM_UNITS)[number];
export const LONGEST_TERM: Record<TermUnit, number> = { D: 3650, M: 120 };

/** What a page that showed no term sends as `expectedTerm`. */
export const LIFETIME = 'lifetime';

const text = definePhrases('accessTerm', {
  label: { ar: 'مدة الوصول', en: 'Term of access' },
  invalid: {
    ar: 'مدة الوصول من يوم إلى 3650 يوماً، أو من شهر إلى 120 شهراً',
    en: 'The term is 1 to 3650 days (P30D) or 1 to 120 months (P6M)',
  },
  renewsFrom: { ar: 'نهاية الوصول الحالي', en: 'End of the present access' },
  D: {
    ar: {
      zero: '{{count}} يوم',
      one: 'يوم واحد',
      two: 'يومين',
      few: '{{count}} أيام',
      many: '{{count}} يوماً',
      other: '{{count}} يوم',
    },
    en: { one: '1 day', other: '{{count}} days' },
  },
  M: {
    ar: {
      zero: '{{count}} شهر',
      one: 'شهر واحد',
      two: 'شهرين',
      few: '{{count}} أشهر',
      many: '{{count}} شهراً',
      other: '{{count}} شهر',
    },
    en: { one: '1 month', other: '{{count}} months' },
  },
  access: { ar: 'وصول لمدة {{length}}', en: 'Access for {{length}}' },
});

export function partsOfTerm(term: AccessTerm): { count: number; unit: TermUnit } {
  return { count: Number(term.slice(1, -1)), unit: term.endsWith('M') ? 'M' : 'D' };
}

function readTerm(typed: string): AccessTerm | null {
  const { count, unit } = partsOfTerm(typed);
  return /^P[1-9]\d*[DM]$/.test(typed) && count <= LONGEST_TERM[unit] ? typed : null;
}

export const termFields = {
  accessTerm: { label: text.label, rule: formatRule(readTerm, text.invalid) },
  expectedTerm: {
    label: text.label,
    rule: formatRule((typed) => (typed === LIFETIME ? typed : readTerm(typed)), text.invalid),
  },
  renewsFrom: { label: text.renewsFrom, rule: dayOrMomentRule },
} satisfies Record<string, Field>;

interface Worded {
  phrase: Phrase;
  values: { length: { phrase: Phrase; values: { count: number } } };
}

/** «وصول لمدة 3 أشهر», as a phrase and its values. */
export function wordTerm(term: AccessTerm): Worded {
  const { count, unit } = partsOfTerm(term);
  return { phrase: text.access, values: { length: { phrase: text[unit], values: { count } } } };
}

/** Months follow the zone's calendar, and a month from 31 January ends on the last day of February. */
export function endOfTerm(start: Date, term: AccessTerm, timeZone: string): Date {
  const { count, unit } = partsOfTerm(term);
  if (unit === 'D') return new Date(start.getTime() + count * DAY_MS);
  const day = new Date(dayIn(timeZone, start));
  const [year, month] = [day.getUTCFullYear(), day.getUTCMonth() + count];
  const lastDay = Math.min(Date.UTC(year, month, day.getUTCDate()), Date.UTC(year, month + 1, 0));
  return new Date(start.getTime() + lastDay - day.getTime());
}
