import type { NestExpressApplication } from '@nestjs/platform-express';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { appIdentifier } from '../access/identify-app';
import { refuseForeignOrigin } from '../access/refuse-foreign-origin';
import { ClockService } from '../clock.service';
import type { Config } from '../config';
import { MetricsService } from '../operations/metrics.service';
import { OperationsService } from '../operations/operations.service';
import { JsonBodies } from './json-body';
import { assignRequestId, logRequests } from './logging';
import { serveOpenApi } from './openapi';
import { SocketAdapter } from './socket-adapter';

export const API_PREFIX = 'api';

const neverCache: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

const READ_ONLY_METHODS = ['GET', 'HEAD', 'OPTIONS'];

function checkSource(config: Config): RequestHandler {
  const identifyApp = appIdentifier(config.proxySecret);
  return (request, _response, next) => {
    identifyApp(request);
    if (!READ_ONLY_METHODS.includes(request.method)) refuseForeignOrigin(request, config);
    next();
  };
}

export function configureHttp(app: NestExpressApplication, config: Config): void {
  app.setGlobalPrefix(API_PREFIX);
  // The one trusted hop is an app's host: `identifyApp` drops forwarded headers from anyone else.
  app.set('trust proxy', 1).set('etag', false);
  app.use(
    app.get(OperationsService).handler,
    app.get(MetricsService).timeRequests,
    assignRequestId,
    logRequests(config),
    neverCache,
    helmet({
      contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
      strictTransportSecurity: false,
    }),
    checkSource(config),
  );
  const bodies = new JsonBodies(app.get(ClockService));
  app.use(bodies.readSmall).useGlobalGuards(bodies);
  app.useWebSocketAdapter(new SocketAdapter(app));
  serveOpenApi(app);
}
