import type { Language } from '../i18n/phrase';

export const APP_NAMES = ['storefront', 'teacher', 'admin'] as const;
export type AppName = (typeof APP_NAMES)[number];

/** How an app's host names itself to the API. */
export const APP_HEADER = 'x-mirqat-app';
export const APP_SECRET_HEADER = 'x-mirqat-secret';

/** Names one attempt to create something, so that the API can tell a retry from a second request. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

export const SESSION_COOKIE = 'mirqat.sid';

/** For how many seconds a page has seen no sign of its user. A request without it counts as activity. */
export const IDLE_HEADER = 'x-mirqat-idle';

/** Fired on `window` when the API says that nobody is signed in, so that forms can save what was typed. */
export const SIGNED_OUT_EVENT = 'mirqat:signed-out';

/** What a host tells its app at run time. The console's address is not here: only an admin is told it. */
export interface RuntimeConfig {
  storefrontUrl: string;
  teacherUrl: string;
  /** The browser sent a sign-in cookie, good or not. It lets a page wait for the user instead of flashing a guest's view. */
  hasSession: boolean;
  /** For a device that has chosen none. It is needed before the site's settings arrive. */
  firstLanguage?: Language;
}

const LOOPBACK_NAMES = ['localhost', '127.0.0.1'];

/** Cookies tell `localhost` from `127.0.0.1`, so a link between local apps keeps the name that the browser used. */
export function alignLoopback(origin: string, browserHostname: string): string {
  const url = new URL(origin);
  if (LOOPBACK_NAMES.includes(url.hostname) && LOOPBACK_NAMES.includes(browserHostname)) url.hostname = browserHostname;
  return url.origin;
}

/** The path, if it stays on the current origin however a browser reads it; otherwise null. */
export function sameOriginPath(candidate: unknown): string | null {
  const base = 'http://origin.invalid';
  if (typeof candidate !== 'string' || !candidate.startsWith('/') || !URL.canParse(candidate, base)) return null;
  const url = new URL(candidate, base);
  return url.origin === base && !url.pathname.startsWith('//') ? url.pathname + url.search + url.hash : null;
}
