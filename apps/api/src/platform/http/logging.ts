import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import type { Params } from 'nestjs-pino';
import type { Config } from '../config';

export const REQUEST_ID_HEADER = 'x-request-id';

export const assignRequestId: RequestHandler = (request, response, next) => {
  const id = randomUUID();
  request.id = id;
  response.set(REQUEST_ID_HEADER, id);
  next();
};

/** One JSON line for each request. Headers, query strings, bodies and SQL parameters are never logged. */
export function loggingOptions(config: Config): Params {
  return {
    forRoutes: ['{*path}'],
    pinoHttp: {
      level: config.logLevel,
      redact: { paths: ['err.parameters', 'err.detail', 'err.driverError'], remove: true },
      serializers: {
        req: ({ id, method, url = '' }: IncomingMessage) => ({ id, method, path: url.split('?')[0] }),
        res: ({ statusCode }: ServerResponse) => ({ statusCode }),
      },
    },
  };
}
