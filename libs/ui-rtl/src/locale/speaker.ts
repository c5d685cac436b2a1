import {
  I18N_OPTIONS,
  translate,
  type Language,
  type Phrase,
  type PhraseValues,
  type TranslateOptions,
} from '@mirqat/domain';
import { createInstance, type i18n as I18n } from 'i18next';

export type Translate = (phrase: Phrase, values?: PhraseValues) => string;

export interface Speaker {
  t: Translate;
  /** Of content that exists in two languages: the reader's, or else the other. */
  pick: <Text extends string | null>(arabic: Text, english: Text) => Text;
}

export function createI18n(): I18n {
  const i18n = createInstance();
  void i18n.init(I18N_OPTIONS);
  return i18n;
}

export function createSpeaker(
  i18n: I18n,
  language: Language,
  numbers: Pick<TranslateOptions, 'digits' | 'formatNumber'> = {},
): Speaker {
  return {
    t: (phrase, values) => translate(i18n, phrase, { language, values, ...numbers }),
    pick: (arabic, english) => (language === 'ar' ? (arabic ?? english) : (english ?? arabic)),
  };
}
