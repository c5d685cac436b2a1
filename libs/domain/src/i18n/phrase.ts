import type { i18n as I18n, InitOptions } from 'i18next';
import { withDigits, type DigitSet } from '../text/digits';

export const LANGUAGES = ['ar', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

type ArabicPlural = Record<'zero' | 'one' | 'two' | 'few' | 'many' | 'other', string>;
type EnglishPlural = Record<'one' | 'other', string>;

/** One piece of text in both languages. A counted one must give all six Arabic forms. */
export type Wording = { ar: string; en: string } | { ar: ArabicPlural; en: EnglishPlural };

/** A handle on an i18next key, so that a misspelt or missing string fails the type check. */
export interface Phrase {
  readonly namespace: string;
  readonly key: string;
  readonly wording: Wording;
}

/**
 * A string stays as it is. A number follows the reader's digits, and so does a `figure`: an amount or a date that is
 * already written out. A value may itself be a phrase, with or without values of its own.
 */
export interface PhraseValues {
  [name: string]: string | number | { figure: string } | Phrase | { phrase: Phrase; values: PhraseValues };
}

export const I18N_OPTIONS: InitOptions = {
  fallbackLng: 'ar',
  supportedLngs: LANGUAGES,
  initAsync: false,
  // Output is placed as text by React or sent as JSON, so HTML escaping would show up as entities.
  interpolation: { escapeValue: false },
};

export function definePhrases<Key extends string>(
  namespace: string,
  wordings: Record<Key, Wording>,
): Record<Key, Phrase> {
  const entries = Object.entries<Wording>(wordings).map(([key, wording]) => [key, { namespace, key, wording }]);
  return Object.fromEntries(entries) as Record<Key, Phrase>;
}

const registered = new WeakMap<I18n, WeakSet<Phrase>>();

/** Phrases enter i18next on first use, so each feature's strings load with its own code. */
function register(i18n: I18n, phrase: Phrase): void {
  const known = registered.get(i18n) ?? new WeakSet();
  if (known.has(phrase)) return;
  registered.set(i18n, known.add(phrase));
  for (const language of LANGUAGES) {
    const text = phrase.wording[language];
    const forms =
      typeof text === 'string' ? [['', text]] : Object.entries(text).map(([form, value]) => [`_${form}`, value]);
    for (const [suffix = '', value = ''] of forms) {
      i18n.addResource(language, phrase.namespace, phrase.key + suffix, value, { silent: true });
    }
  }
}

export interface TranslateOptions {
  language: Language;
  digits?: DigitSet;
  values?: PhraseValues;
  formatNumber?: (value: number) => string;
}

export function translate(i18n: I18n, phrase: Phrase, options: TranslateOptions): string {
  const { language, digits = 'latn', values = {}, formatNumber = String } = options;
  register(i18n, phrase);
  const render = (value: PhraseValues[string]): string => {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return withDigits(formatNumber(value), digits);
    if ('figure' in value) return withDigits(value.figure, digits);
    const inner = 'phrase' in value ? value : { phrase: value, values: {} };
    return translate(i18n, inner.phrase, { ...options, values: inner.values });
  };
  const count = typeof values.count === 'number' ? values.count : undefined;
  const template = i18n.t(phrase.key, { ns: phrase.namespace, lng: language, count, skipInterpolation: true });
  const texts = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, render(value)]));
  return i18n.services.interpolator.interpolate(withDigits(template, digits), texts, language, {});
}
