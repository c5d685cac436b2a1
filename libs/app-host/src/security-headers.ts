import { EMBED_ORIGINS, type AppName } from '@mirqat/domain';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { HostConfig } from './host-config';

export function securityHeaders(app: AppName, { site, cardTokenOrigin, filesOrigin }: HostConfig): RequestHandler {
  const files = filesOrigin ? [filesOrigin] : [];
  const isHttps = site.urls[app].startsWith('https:');
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // A cached page cannot carry a nonce, and MUI writes style attributes. Scripts stay strict.
        styleSrc: ["'self'", "'unsafe-inline'"],
        // A teacher may link to a cover or a video that is hosted elsewhere.
        imgSrc: ["'self'", 'data:', 'https:'],
        // An HLS player hands the browser its video as a blob.
        mediaSrc: ["'self'", 'blob:', 'https:', ...files],
        frameSrc: Object.values(EMBED_ORIGINS),
        // Older Safari does not count a socket to the page's own host as 'self'.
        connectSrc: [
          "'self'",
          site.urls[app].replace(/^http/, 'ws'),
          ...files,
          ...(app === 'storefront' ? [cardTokenOrigin] : []),
        ],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // `/api/login` reads the referrer to know where to come back to.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
  });
}
