import type { Language } from '@mirqat/domain';
import type { RenderRequest } from './types';

/** The site's public settings, as far as a host reads them. Empty until the API has first answered. */
export interface SiteState {
  defaultLanguage?: Language;
  maintenanceMode?: boolean;
  logoUrl?: string | null;
  brandColor?: string;
}

/** Asks the API for each page, so that a change holds at once. Pages that are asked for together share one call. */
export function siteStateReader({ baseUrl, headers, timeout }: RenderRequest['api']): () => Promise<SiteState> {
  let last: SiteState = {};
  let underWay: Promise<SiteState> | null = null;

  async function ask(): Promise<SiteState> {
    try {
      const answer = await fetch(`${baseUrl}/api/settings/public`, { headers, signal: AbortSignal.timeout(timeout) });
      if (answer.ok) last = (await answer.json()) as SiteState;
    } catch {
      // The last answer stands while the API is down, which the page itself then reports.
    }
    underWay = null;
    return last;
  }

  return () => (underWay ??= ask());
}
