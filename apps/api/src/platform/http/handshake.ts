import { randomUUID } from 'node:crypto';
import { Logger } from '@nestjs/common';
import type { Request } from 'express';
import type { VerifyClientCallbackAsync } from 'ws';
import { appIdentifier } from '../access/identify-app';
import { refuseForeignOrigin } from '../access/refuse-foreign-origin';
import type { Config } from '../config';
import { describeFailure } from '../errors/describe-failure';
import { REQUEST_ID_HEADER } from './logging';

const logger = new Logger('Handshake');

/**
 * Makes a `verifyClient` for `ws`. A socket's opening request passes through no middleware, so this names its app and
 * checks its `Origin`, and then calls `check`. A refusal is logged, and answered as a route's would be.
 */
export function verifyHandshake(config: Config, check: (request: Request) => Promise<void>): VerifyClientCallbackAsync {
  const identifyApp = appIdentifier(config.proxySecret);
  const verify = async (request: Request): Promise<void> => {
    identifyApp(request);
    refuseForeignOrigin(request, config);
    await check(request);
  };
  return ({ req }, answer) => {
    // `HttpAdapter` makes every request with Express's prototype.
    const request = req as Request;
    verify(request).then(
      () => answer(true),
      (thrown: unknown) => {
        const id = randomUUID();
        const { body, headers } = describeFailure(thrown, request, id);
        const { statusCode } = body;
        logger.log({ requestId: id, path: request.path, statusCode }, 'A socket was refused');
        answer(false, statusCode, JSON.stringify(body), {
          ...headers,
          [REQUEST_ID_HEADER]: id,
          'Content-Type': 'application/json; charset=utf-8',
          'Cache-Control': 'no-store',
        });
      },
    );
  };
}
