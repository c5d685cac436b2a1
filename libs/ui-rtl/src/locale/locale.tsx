import type { Currency, Look } from '@mirqat/domain';
import type { i18n as I18n } from 'i18next';
import { createContext, use, useMemo, type ReactNode } from 'react';
import { createFormatter, type Formatter } from './format';
import { createSpeaker, type Speaker } from './speaker';

interface LookState extends Look {
  i18n: I18n;
  changeLook: (changes: Partial<Look>) => void;
}

export const LookContext = createContext<LookState | null>(null);

export interface Locale extends Speaker, Omit<LookState, 'i18n'> {
  format: Formatter;
  siteName: string;
  logoUrl: string | null;
}

export interface SiteFacts {
  siteName: string;
  siteNameAr: string;
  logoUrl: string | null;
  timezone: string;
  currency: Currency;
}

const LocaleContext = createContext<Locale | null>(null);

/** Used only by the loading and error screens that show before the site's settings have arrived. */
const BEFORE_SETTINGS: SiteFacts = { siteName: '', siteNameAr: '', logoUrl: null, timezone: 'UTC', currency: 'SAR' };

interface Props {
  site?: SiteFacts;
  children: ReactNode;
}

export function LocaleProvider({ site = BEFORE_SETTINGS, children }: Props): ReactNode {
  const state = use(LookContext);
  if (!state) throw new Error('LocaleProvider needs a UiProvider above it');
  const locale = useMemo((): Locale => {
    const { i18n, ...look } = state;
    const { language, calendar, digits } = look;
    const format = createFormatter({ language, timeZone: site.timezone, currency: site.currency, calendar, digits });
    const { t, pick } = createSpeaker(i18n, language, { digits, formatNumber: format.number });
    return { ...look, format, pick, t, siteName: pick(site.siteNameAr, site.siteName), logoUrl: site.logoUrl };
  }, [state, site]);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

export function useLocale(): Locale {
  const locale = use(LocaleContext);
  if (!locale) throw new Error('useLocale needs a LocaleProvider above it');
  return locale;
}
