import { CURRENCY_SIGNS, timeIn, type Calendar, type Currency, type DigitSet, type Language } from '@mirqat/domain';

export interface FormatOptions {
  language: Language;
  timeZone: string;
  currency: Currency;
  calendar?: Calendar;
  digits?: DigitSet;
}

export interface Formatter {
  number: (value: number) => string;
  /** Of a number from 0 to 100. */
  percent: (value: number) => string;
  /** A mark, to the two decimals that it is kept to, so that marks add up to their total. */
  points: (value: number) => string;
  /** Always with one decimal. */
  rating: (stars: number) => string;
  money: (amount: number) => string;
  currencySign: string;
  date: (moment: string | Date) => string;
  dateTime: (moment: string | Date) => string;
  /** When something opens. The start of a day is given as the day alone. */
  opening: (moment: string | Date) => string;
  /** Midnight is given as the last minute of the day before, so that nobody takes it to include the next. */
  deadline: (moment: string | Date) => string;
  /** A deadline without its time. */
  lastDay: (moment: string | Date) => string;
  time: (moment: string | Date) => string;
  /** A day that has no time or zone, given as `2027-01-15`. */
  day: (day: string) => string;
  /** The name of a Gregorian month given as `2027-01`. */
  month: (month: string) => string;
  monthAndYear: (month: string) => string;
  /** A day without its year, for a chart's axis. */
  shortDay: (day: string) => string;
  /** A file's size, in the largest unit that it fills. */
  bytes: (count: number) => string;
  /** A length as a player shows it: `4:05` or `1:04:05`. */
  clock: (seconds: number) => string;
}

const BYTE_UNITS: Record<Language, string[]> = {
  ar: ['بايت', 'ك.ب', 'م.ب', 'ج.ب'],
  en: ['B', 'KB', 'MB', 'GB'],
};
const NO_BREAK_SPACE = '\u00a0';

/** A date stays on one line, however narrow its column. */
const unbroken = (text: string): string => text.replaceAll(' ', NO_BREAK_SPACE);

/** Stands for a figure that cannot be worked out, or a field that was left empty. */
export const NO_VALUE = '—';

/** Calendar, digits and zone are always named: the defaults of `ar-SA` differ between runtimes. */
export function createFormatter({
  language,
  timeZone,
  currency,
  calendar = 'gregory',
  digits = 'latn',
}: FormatOptions): Formatter {
  const locale = `${language === 'ar' ? 'ar-SA' : 'en-GB'}-u-nu-${digits}`;
  const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const upToTwoDecimals = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const twoDecimals = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const oneDecimal = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const twoDigits = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
  const day = { calendar, timeZone, day: 'numeric', month: 'long', year: 'numeric' } as const;
  const date = new Intl.DateTimeFormat(locale, day);
  const dateTime = new Intl.DateTimeFormat(locale, { ...day, hour: 'numeric', minute: '2-digit' });
  const time = new Intl.DateTimeFormat(locale, { timeZone, hour: 'numeric', minute: '2-digit' });
  const plainDay = new Intl.DateTimeFormat(locale, { ...day, timeZone: 'UTC' });
  const month = new Intl.DateTimeFormat(locale, { calendar: 'gregory', timeZone: 'UTC', month: 'short' });
  const sign = language === 'ar' ? CURRENCY_SIGNS[currency] : currency;
  const dateOf = (moment: string | Date): string => unbroken(date.format(new Date(moment)));
  const dateTimeOf = (moment: string | Date): string =>
    dateTime.format(new Date(moment)).replace(date.format(new Date(moment)), unbroken);
  const isMidnight = (moment: string | Date): boolean => timeIn(timeZone, new Date(moment)) === '00:00';
  const lastMinute = (moment: string | Date): string | Date =>
    isMidnight(moment) ? new Date(new Date(moment).getTime() - 60_000) : moment;
  return {
    number: (value) => plain.format(value),
    percent: (value) => plain.format(value) + (language === 'ar' ? '٪' : '%'),
    money: (amount) => (Number.isInteger(amount) ? plain : twoDecimals).format(amount) + NO_BREAK_SPACE + sign,
    points: (value) => upToTwoDecimals.format(value),
    rating: (stars) => oneDecimal.format(stars),
    currencySign: sign,
    day: (name) => unbroken(plainDay.format(new Date(name))),
    date: dateOf,
    dateTime: dateTimeOf,
    opening: (moment) => (isMidnight(moment) ? dateOf(moment) : dateTimeOf(moment)),
    deadline: (moment) => dateTimeOf(lastMinute(moment)),
    lastDay: (moment) => dateOf(lastMinute(moment)),
    time: (moment) => unbroken(time.format(new Date(moment))),
    month: (name) => month.format(new Date(`${name}-01T00:00:00Z`)),
    monthAndYear: (name) =>
      new Date(`${name}-01T00:00:00Z`).toLocaleDateString(locale, {
        calendar: 'gregory',
        timeZone: 'UTC',
        month: 'long',
        year: 'numeric',
      }),
    shortDay: (name) =>
      new Date(name).toLocaleDateString(locale, { calendar, timeZone: 'UTC', day: 'numeric', month: 'short' }),
    bytes(count) {
      const power = Math.min(Math.floor(Math.log2(Math.max(count, 1)) / 10), 3);
      return plain.format(count / 1024 ** power) + NO_BREAK_SPACE + (BYTE_UNITS[language][power] ?? '');
    },
    clock(length) {
      const seconds = Math.round(length);
      const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
        seconds < 3600 ? 1 : 0,
      );
      return parts.map((part, index) => (index === 0 ? plain : twoDigits).format(part)).join(':');
    },
  };
}
