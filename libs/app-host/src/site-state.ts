import { createHash } from 'node:crypto';
import type { Language } from '@mirqat/domain';
import type { RenderRequest } from './types';

/** The site's public settings, as far as a host reads them. Empty until the API has first answered. */
export interface SiteState {
  defaultLanguage?: Language;
  maintenanceMode?: boolean;
  logoUrl?: string | null;
  brandColor?: string;
}

interface Reading {
  site: SiteState;
  /** Changes with any public setting, so that no page made under earlier ones is served. */
  version: string;
}

const WINDOW_MS = 1000;
const MOST_CALLS_IN_WINDOW = 10;

/**
 * Asks the API for each page, so that a change holds at once. Pages that are asked for together share one call, and in
 * a burst the tenth call of a second serves for the rest of that second.
 */
export function siteStateReader(api: RenderRequest['api'], caches: boolean): () => Promise<Reading> {
  const { baseUrl, headers, timeout } = api;
  let last: Reading = { site: {}, version: '' };
  let underWay: Promise<Reading> | null = null;
  let window = { endsAt: 0, calls: 0 };

  async function ask(): Promise<Reading> {
    window.calls++;
    try {
      const answer = await fetch(`${baseUrl}/api/settings/public`, { headers, signal: AbortSignal.timeout(timeout) });
      const text = await answer.text();
      if (answer.ok)
        last = { site: JSON.parse(text) as SiteState, version: createHash('sha1').update(text).digest('base64url') };
    } catch {
      // The last answer stands while the API is down, which the page itself then reports.
    }
    underWay = null;
    return last;
  }

  return () => {
    const now = performance.now();
    if (now >= window.endsAt) window = { endsAt: now + WINDOW_MS, calls: 0 };
    return caches && window.calls >= MOST_CALLS_IN_WINDOW ? Promise.resolve(last) : (underWay ??= ask());
  };
}
