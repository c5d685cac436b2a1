import type { Request } from 'express';
import type { Config } from '../config';
import { commonErrors } from '../errors/common-errors';

function isForeign(request: Request, appUrl: string): boolean {
  const { origin, host } = request.headers;
  // Browsers always send Origin with a write, so a request without one comes from a program.
  if (origin === undefined || origin === appUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** A page on another origin, even a sister app's, cannot change anything or open a socket with the visitor's cookie. */
export function refuseForeignOrigin(request: Request, config: Config): void {
  if (isForeign(request, config.site.urls[request.appName])) throw commonErrors.FOREIGN_ORIGIN();
}
