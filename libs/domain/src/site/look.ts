import { LANGUAGES, type Language } from '../i18n/phrase';
import { DIGIT_SETS, type DigitSet } from '../text/digits';

export const APPEARANCES = ['system', 'light', 'dark'] as const;
export type Appearance = (typeof APPEARANCES)[number];

export const CALENDARS = ['gregory', 'islamic-umalqura'] as const;
export type Calendar = (typeof CALENDARS)[number];

/** What must be known before the first paint. It is kept in cookies, so that the server can render by it. */
export interface Look {
  language: Language;
  appearance: Appearance;
  calendar: Calendar;
  digits: DigitSet;
}

export const lookCookie = (name: keyof Look): string => `mirqat.${name}`;

export function lookFromCookies(header: string, defaultLanguage: Language = 'ar'): Look {
  const cookies = header.split(/;\s*/);
  const chosen = <Choice extends string>(name: keyof Look, choices: readonly Choice[]): Choice | undefined =>
    choices.find((choice) => cookies.includes(`${lookCookie(name)}=${choice}`));
  return {
    language: chosen('language', LANGUAGES) ?? defaultLanguage,
    appearance: chosen('appearance', APPEARANCES) ?? 'system',
    calendar: chosen('calendar', CALENDARS) ?? 'gregory',
    digits: chosen('digits', DIGIT_SETS) ?? 'latn',
  };
}
