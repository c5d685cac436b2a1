import {
  CURRENCY_SIGNS,
  isolate,
  toDecimal,
  type AppName,
  type Currency,
  type Language,
  type MarketingTopic,
  type MinorUnits,
  type Phrase,
} from '@mirqat/domain';
import { say } from '../../platform';

/** Something to tell a person, in whichever language they read. */
export interface Message {
  /** Set on marketing, which goes only to those who want that topic. */
  topic?: MarketingTopic;
  /** Mailed whatever the person's preferences. */
  isAboutSafety?: boolean;
  /** One of thousands. It has a queue of its own, so that a reset link does not wait behind them. */
  isBulk?: boolean;
  /** An address that the person gave for this matter. It takes the place of their account's. */
  mailTo?: string | null;
  title: Phrase;
  body: Phrase;
  /** A string is someone's own text; a pair is content that exists in both languages. */
  values?: Record<string, string | number | Record<Language, string>>;
  link: { app: AppName; path: string; label: Phrase };
}

/** An amount as a message's value. */
export function moneyValue(amount: MinorUnits, currency: Currency): Record<Language, string> {
  const figure = toDecimal(amount).toFixed(2);
  return { ar: `${figure} ${CURRENCY_SIGNS[currency]}`, en: `${figure} ${currency}` };
}

export function wordMessage(
  { title, body, values = {} }: Message,
  language: Language,
): { title: string; body: string } {
  const filled = Object.entries(values).map(([name, value]): [string, string | number] => {
    if (typeof value === 'number') return [name, value];
    return [name, isolate(typeof value === 'string' ? value : value[language])];
  });
  return {
    title: say(language, title, Object.fromEntries(filled)),
    body: say(language, body, Object.fromEntries(filled)),
  };
}
