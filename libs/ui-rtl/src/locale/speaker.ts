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

/** No instance is global, because the server renders pages in both languages at once. */
export function createI18n(language: Language): I18n {
  const i18n = createInstance();
  void i18n.init({ ...I18N_OPTIONS, lng: language });
  return i18n;
}

export function currentLanguage(i18n: I18n): Language {
  return i18n.language === 'en' ? 'en' : 'ar';
}

export function createSpeaker(i18n: I18n, numbers: Pick<TranslateOptions, 'digits' | 'formatNumber'> = {}): Speaker {
  const language = currentLanguage(i18n);
  return {
    t: (phrase, values) => translate(i18n, phrase, { language, values, ...numbers }),
    pick: (arabic, english) => (language === 'ar' ? (arabic ?? english) : (english ?? arabic)),
  };
}
