import { sameOriginPath } from '@mirqat/domain';
import type { Request } from 'express';

/** Where to go after signing in: `?next=`, else the page that linked here. Only ever a path on the same origin. */
export function returnPath(request: Request): string | null {
  const { referer = '', host } = request.headers;
  const from = URL.canParse(referer) ? new URL(referer) : null;
  const path = sameOriginPath(request.query.next ?? (from && from.host === host ? from.pathname + from.search : null));
  return path && !/^\/(auth|api)\b/i.test(path) ? path : null;
}
