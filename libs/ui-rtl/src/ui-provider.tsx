import { CacheProvider } from '@emotion/react';
import { DEFAULT_BRAND_COLOR, directionOf, lookCookie, type Look } from '@mirqat/domain';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { LookContext } from './locale/locale';
import { createI18n, currentLanguage } from './locale/speaker';
import './theme/fonts';
import type { StyleCaches } from './theme/style-cache';
import { themeFor } from './theme/theme';

const ONE_YEAR_SECONDS = 365 * 24 * 60 * 60;

function remember(changes: Partial<Look>): void {
  for (const [name, value] of Object.entries(changes))
    document.cookie = `${lookCookie(name as keyof Look)}=${value}; path=/; max-age=${ONE_YEAR_SECONDS}; samesite=lax`;
  const { language } = changes;
  if (language) Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}

interface Props {
  initialLook: Look;
  brandColor?: string;
  styleCaches: StyleCaches;
  children: ReactNode;
}

function LookProvider({ initialLook, brandColor = DEFAULT_BRAND_COLOR, styleCaches, children }: Props): ReactNode {
  const { i18n } = useTranslation();
  const language = currentLanguage(i18n);
  // i18next holds the language, and this state holds the rest of the look.
  const [look, setLook] = useState<Omit<Look, 'language'>>(initialLook);
  const context = useMemo(() => {
    const changeLook = (changes: Partial<Look>): void => {
      remember(changes);
      if (changes.language) void i18n.changeLanguage(changes.language);
      setLook((last) => ({ ...last, ...changes }));
    };
    return { ...look, language, changeLook };
  }, [i18n, language, look]);
  const direction = directionOf(language);
  return (
    <LookContext value={context}>
      <CacheProvider value={styleCaches[direction]}>
        <ThemeProvider theme={themeFor(direction, look.appearance, brandColor)}>
          <CssBaseline enableColorScheme />
          {children}
        </ThemeProvider>
      </CacheProvider>
    </LookContext>
  );
}

/** Language, direction, theme, calendar and digits. Switching keeps the page, and whatever was typed into it. */
export function UiProvider(props: Props): ReactNode {
  const [i18n] = useState(() => createI18n(props.initialLook.language));
  return (
    <I18nextProvider i18n={i18n}>
      <LookProvider {...props} />
    </I18nextProvider>
  );
}
