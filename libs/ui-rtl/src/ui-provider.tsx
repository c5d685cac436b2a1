import { CacheProvider } from '@emotion/react';
import { directionOf, LANGUAGE_COOKIE, type Language } from '@mirqat/domain';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { LanguageContext } from './locale/locale';
import { createI18n } from './locale/speaker';
import './theme/fonts';
import type { StyleCaches } from './theme/style-cache';
import { themeFor } from './theme/theme';

const ONE_YEAR_SECONDS = 365 * 24 * 60 * 60;

function remember(language: Language): void {
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${ONE_YEAR_SECONDS}; samesite=lax`;
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}

interface Props {
  initialLanguage: Language;
  styleCaches: StyleCaches;
  children: ReactNode;
}

/** Language, direction and theme. Switching language keeps the page, and whatever was typed into it. */
export function UiProvider({ initialLanguage, styleCaches, children }: Props): ReactNode {
  const [i18n] = useState(createI18n);
  const [language, setLanguage] = useState(initialLanguage);
  const context = useMemo(() => {
    const changeLanguage = (next: Language): void => {
      remember(next);
      setLanguage(next);
    };
    return { i18n, language, changeLanguage };
  }, [i18n, language]);
  const direction = directionOf(language);
  return (
    <LanguageContext value={context}>
      <CacheProvider value={styleCaches[direction]}>
        <ThemeProvider theme={themeFor(direction)}>
          <CssBaseline />
          {children}
        </ThemeProvider>
      </CacheProvider>
    </LanguageContext>
  );
}
