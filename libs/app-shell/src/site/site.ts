import type { PublicSettingsResponse } from '@mirqat/api-client';
import type { RuntimeConfig } from '@mirqat/domain';
import { createContext, use } from 'react';

export type Site = PublicSettingsResponse & RuntimeConfig;

export const SiteContext = createContext<Site | null>(null);

/** The site's public settings, and the addresses of its sister apps. */
export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('useSite needs AppProviders above it');
  return site;
}
