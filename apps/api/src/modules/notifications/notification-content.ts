import {
  CURRENCY_SIGNS,
  isolate,
  toDecimal,
  withDigits,
  type AppName,
  type Currency,
  type DigitSet,
  type Language,
  type MarketingTopic,
  type MinorUnits,
  type Phrase,
} from '@mirqat/domain';
import { say } from '../../platform';
import type { Attachment } from './attachments.service';

/** An amount, a date or other words of the product's own, whose numbers follow the reader's digits. */
export type Figure = Record<Language, string> & { isFigure: true };

export const figureValue = (wording: Record<Language, string>): Figure => ({ ...wording, isFigure: true });

/** Something to tell a person, in whichever language they read. */
export interface NotificationContent {
  /** Set on marketing, which goes only to those who want that topic. */
  topic?: MarketingTopic;
  /** Mailed whatever the person's preferences. */
  isAboutSafety?: boolean;
  /** An address that the person gave for this matter. It takes the place of their account's. */
  mailTo?: string | null;
  /** For its mail only. */
  attachment?: Attachment;
  title: Phrase;
  body: Phrase;
  /** A last line for the body. */
  postscript?: Phrase;
  /** A string is a code or someone's own text; a pair is content that exists in both languages. */
  values?: Record<string, string | number | Record<Language, string> | Figure>;
  link: { app: AppName; path: string; label: Phrase };
}

/** An amount as a message's value. */
export function moneyValue(amount: MinorUnits, currency: Currency): Figure {
  const figure = toDecimal(amount).toFixed(2);
  return figureValue({ ar: `${figure} ${CURRENCY_SIGNS[currency]}`, en: `${figure} ${currency}` });
}

function dateValue(date: Date, parts: Intl.DateTimeFormatOptions): Figure {
  const options = { ...parts, calendar: 'gregory', numberingSystem: 'latn', dateStyle: 'full' } as const;
  return figureValue({ ar: date.toLocaleString('ar-SA', options), en: date.toLocaleString('en-GB', options) });
}

export const dayValue = (date: Date, timeZone: string): Figure => dateValue(date, { timeZone });

/** A day and a time of day. */
export const momentValue = (date: Date, timeZone: string): Figure => dateValue(date, { timeZone, timeStyle: 'short' });

export interface Wording {
  title: string;
  body: string;
}

/** A notification is kept in Latin digits, since its reader may choose others later. */
export const inDigits = ({ title, body }: Wording, digits: DigitSet): Wording => ({
  title: withDigits(title, digits),
  body: withDigits(body, digits),
});

export function wordNotification(content: NotificationContent, language: Language): Wording {
  const { title, body, postscript, values = {} } = content;
  const filled = Object.entries(values).map(([name, value]): [string, string | number] => {
    if (typeof value === 'number') return [name, value];
    if (typeof value === 'string') return [name, isolate(value)];
    return [name, 'isFigure' in value ? value[language] : isolate(value[language])];
  });
  const word = (phrase: Phrase): string => say(language, phrase, Object.fromEntries(filled));
  return { title: word(title), body: postscript ? `${word(body)}\n${word(postscript)}` : word(body) };
}
