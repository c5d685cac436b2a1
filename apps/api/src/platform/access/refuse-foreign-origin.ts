import { isUpgrade } from '@mirqat/server-runtime';
import type { Request, RequestHandler } from 'express';
import type { Config } from '../config';
import { commonErrors } from '../errors/common-errors';

const READ_ONLY_METHODS = ['GET', 'HEAD', 'OPTIONS'];

function isForeign(request: Request, appUrl: string): boolean {
  const { origin, host } = request.headers;
  // Browsers always send Origin with a write, so a request without one comes from a program.
  if (origin === undefined || origin === appUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** A page on another origin, even a sister app's, cannot change anything or open a socket with the visitor's cookie. */
export function refuseForeignOrigin(config: Config): RequestHandler {
  return (request, _response, next) => {
    const isReadOnly = READ_ONLY_METHODS.includes(request.method) && !isUpgrade(request);
    const isRefused = !isReadOnly && isForeign(request, config.site.urls[request.appName]);
    next(isRefused ? commonErrors.FOREIGN_ORIGIN() : undefined);
  };
}
