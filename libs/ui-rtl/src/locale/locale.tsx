import type { Currency, Look } from '@mirqat/domain';
import { createContext, use, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createFormatter, type Formatter } from './format';
import { createSpeaker, type Speaker } from './speaker';

interface LookState extends Look {
  changeLook: (changes: Partial<Look>) => void;
}

export const LookContext = createContext<LookState | null>(null);

export interface Locale extends Speaker, LookState {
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
  const { i18n } = useTranslation();
  const look = use(LookContext);
  if (!look) throw new Error('LocaleProvider needs a UiProvider above it');
  const locale = useMemo((): Locale => {
    const { language, calendar, digits } = look;
    const format = createFormatter({ language, timeZone: site.timezone, currency: site.currency, calendar, digits });
    const { t, pick } = createSpeaker(i18n, { digits, formatNumber: format.number });
    return { ...look, format, pick, t, siteName: pick(site.siteNameAr, site.siteName), logoUrl: site.logoUrl };
  }, [i18n, look, site]);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

/** react-i18next's strings as typed phrases, with the reader's dates, numbers and money. */
export function useLocale(): Locale {
  const locale = use(LocaleContext);
  if (!locale) throw new Error('useLocale needs a LocaleProvider above it');
  return locale;
}
