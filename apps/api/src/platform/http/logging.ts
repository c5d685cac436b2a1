import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import type { Params } from 'nestjs-pino';
import { pinoHttp, type Options } from 'pino-http';
import type { Config } from '../config';

export const REQUEST_ID_HEADER = 'x-request-id';

export const assignRequestId: RequestHandler = (request, response, next) => {
  const id = randomUUID();
  request.id = id;
  response.set(REQUEST_ID_HEADER, id);
  next();
};

/** Headers, query strings, bodies and SQL parameters are never logged. */
function pinoOptions(config: Config): Options {
  return {
    level: config.logLevel,
    redact: { paths: ['err.parameters', 'err.detail', 'err.driverError'], remove: true },
    serializers: {
      req: ({ id, method, url = '' }: IncomingMessage) => ({ id, method, path: url.split('?')[0] }),
      res: ({ statusCode }: ServerResponse) => ({ statusCode }),
    },
  };
}

/** One JSON line for each request. Mounted ahead of Nest's middleware, which a refused Origin or body never reaches. */
export function logRequests(config: Config): RequestHandler {
  return pinoHttp(pinoOptions(config));
}

/** Nest's logger, which during a request writes through that request's own, and so names its id. */
export function loggingOptions(config: Config): Params {
  return { forRoutes: ['{*path}'], useExisting: true, pinoHttp: pinoOptions(config) };
}
