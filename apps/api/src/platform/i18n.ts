import { I18N_OPTIONS, translate, type Language, type Phrase, type PhraseValues } from '@mirqat/domain';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { createInstance } from 'i18next';

const i18n = createInstance();
void i18n.init(I18N_OPTIONS);

export function say(language: Language, phrase: Phrase, values?: PhraseValues): string {
  return translate(i18n, phrase, { language, values });
}

/** English only for a plain `en`, which is how an app asks. A browser's own list of languages does not count. */
export function languageOf(request: Request): Language {
  return request.headers['accept-language'] === 'en' ? 'en' : 'ar';
}

export const CallerLanguage = createParamDecorator((_: unknown, context: ExecutionContext) =>
  languageOf(context.switchToHttp().getRequest()),
);
