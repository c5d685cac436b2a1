import { createHash, timingSafeEqual } from 'node:crypto';
import { APP_HEADER, APP_NAMES, APP_SECRET_HEADER } from '@mirqat/domain';
import type { Request } from 'express';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Believes the app name and the forwarded address only from a host that knows the secret. Others are the storefront. */
export function appIdentifier(proxySecret: string): (request: Request) => void {
  const expected = digest(proxySecret);
  return (request) => {
    const isOurHost = timingSafeEqual(digest(request.get(APP_SECRET_HEADER) ?? ''), expected);
    const claimed = APP_NAMES.find((name) => name === request.get(APP_HEADER));
    request.appName = isOurHost && claimed ? claimed : 'storefront';
    if (!isOurHost) {
      delete request.headers['x-forwarded-for'];
      delete request.headers['x-forwarded-proto'];
      delete request.headers['x-forwarded-host'];
    }
  };
}
