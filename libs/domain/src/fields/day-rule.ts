import { definePhrases } from '../i18n/phrase';
import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';
import { formatRule } from './rules';

const text = definePhrases('dayRule', {
  notADay: { ar: 'قيمة «{{label}}» ليست تاريخاً صحيحاً', en: '“{{label}}” is not a valid date' },
  notATime: { ar: 'قيمة «{{label}}» ليست وقتاً صحيحاً', en: '“{{label}}” is not a valid time' },
});

function readDay(typed: string): string | null {
  const day = /^([12]\d{3}-\d{2}-\d{2})(?:T.*)?$/.exec(toAsciiDigits(stripInvisible(typed)))?.[1];
  // A date rolls 30 February over into March instead of refusing it.
  return day && !Number.isNaN(Date.parse(day)) && new Date(day).toISOString().startsWith(day) ? day : null;
}

/** A day with no time or zone, as `2027-01-15`. */
export const dayRule = formatRule(readDay, text.notADay);

export function readDayOrMoment(typed: string): string | null {
  const [, day = '', time = ''] = /^([^T]*)(T.*)?$/.exec(toAsciiDigits(typed)) ?? [];
  const isTime = /^(T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,6})?)?(Z|[+-](0\d|1[0-4]):[0-5]\d)?)?$/.test(time);
  const read = readDay(day);
  return read && isTime ? read + time : null;
}

/** The same, or an ISO 8601 time with or without a zone. */
export const dayOrMomentRule = formatRule(readDayOrMoment, text.notADay);

/** A time with no day or zone, as `18:30`. */
export const timeOfDayRule = formatRule(
  (typed) => /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?$/.exec(toAsciiDigits(stripInvisible(typed)))?.[0] ?? null,
  text.notATime,
);

/** The time of day at a moment in a zone, in the same form. */
export const timeIn = (timeZone: string, moment: Date): string =>
  moment.toLocaleTimeString('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

// Making a formatter costs far more than using one, and an export asks for each of its rows.
const formatters = new Map<string, Intl.DateTimeFormat>();

/** The day on which a moment falls in a zone, in the same form. */
export function dayIn(timeZone: string, moment: Date): string {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formatters.set(timeZone, formatter);
  const parts = formatter.formatToParts(moment);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
}
