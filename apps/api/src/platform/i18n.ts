import {
  I18N_OPTIONS,
  lookFromCookies,
  translate,
  type DigitSet,
  type Language,
  type Phrase,
  type PhraseValues,
} from '@mirqat/domain';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { createInstance } from 'i18next';

const i18n = createInstance();
void i18n.init(I18N_OPTIONS);

declare module 'express-serve-static-core' {
  interface Request {
    /** The choice of whoever is signed in. */
    digits?: DigitSet;
  }
}

export interface Reader {
  language: Language;
  digits: DigitSet;
}

/** Give a language alone for what is stored or printed, whose digits are Latin. */
export function say(to: Language | Reader, phrase: Phrase, values?: PhraseValues): string {
  const { language, digits } = typeof to === 'string' ? { language: to, digits: undefined } : to;
  return translate(i18n, phrase, { language, digits, values });
}

/** English only for a plain `en`, which is how an app asks. A browser's own list of languages does not count. */
export function languageOf(request: Request): Language {
  return request.headers['accept-language'] === 'en' ? 'en' : 'ar';
}

export const CallerLanguage = createParamDecorator((_: unknown, context: ExecutionContext) =>
  languageOf(context.switchToHttp().getRequest()),
);

/** A visitor has no account to keep their digits, so their device's cookie says. */
export function readerOf(request: Request): Reader {
  return {
    language: languageOf(request),
    digits: request.digits ?? lookFromCookies(request.headers.cookie ?? '').digits,
  };
}

export const CallerAsReader = createParamDecorator((_: unknown, context: ExecutionContext) =>
  readerOf(context.switchToHttp().getRequest()),
);
