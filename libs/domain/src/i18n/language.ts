import type { Language } from './phrase';

/** A cookie rather than local storage, so that the server can render in the visitor's language. */
export const LANGUAGE_COOKIE = 'mirqat.language';

export function languageFromCookies(cookies: string): Language {
  return cookies.split(/;\s*/).includes(`${LANGUAGE_COOKIE}=en`) ? 'en' : 'ar';
}

export function directionOf(language: Language): 'rtl' | 'ltr' {
  return language === 'ar' ? 'rtl' : 'ltr';
}
