import { join } from 'node:path';
import compression from 'compression';
import express, { type Express } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { apiProxy, restateClient } from './api-proxy';
import type { HostConfig } from './host-config';
import { pages } from './pages';
import { robots } from './robots';
import { securityHeaders } from './security-headers';
import type { AppDefinition } from './types';

export function createHost(app: AppDefinition, config: HostConfig): Express {
  const assets = expressStaticGzip(join(app.clientDir, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    // Their names carry a hash of their content.
    serveStatic: { immutable: true, maxAge: '1y' },
  });
  return (
    express()
      .disable('x-powered-by')
      // Keeps stack traces out of Express's own error pages.
      .set('env', 'production')
      .set('trust proxy', config.trustedProxies)
      // A host has something to serve even while the API is away, so being alive is being ready.
      .get(['/livez', '/readyz'], (_request, response) => void response.json({ status: 'ok' }))
      .all(/^\/api(\/|$)/i, restateClient(app.name, config), apiProxy(app.name, config))
      .use(securityHeaders(app.name, config))
      // A missing script must be a 404, not the app's document.
      .use('/assets', assets, (_request, response) => response.sendStatus(404))
      .use(compression(), robots(app, config))
      .get(/.*/, pages(app, config))
  );
}
