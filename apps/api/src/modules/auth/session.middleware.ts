import { SESSION_COOKIE } from '@mirqat/domain';
import { Injectable, type NestMiddleware } from '@nestjs/common';
import connectPgSimple from 'connect-pg-simple';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import type { Pool } from 'pg';
import { Config, Database } from '../../platform';

@Injectable()
export class SessionMiddleware implements NestMiddleware {
  private readonly handler: RequestHandler;

  constructor(config: Config, database: Database) {
    const Store = connectPgSimple(session);
    const pool = { query: database.driverQuery.bind(database) } as Pool;
    this.handler = session({
      name: SESSION_COOKIE,
      secret: config.sessionSecret,
      store: new Store({ pool, tableName: 'sessions', disableTouch: true }),
      resave: false,
      saveUninitialized: false,
      cookie: (request) => ({
        httpOnly: true,
        sameSite: 'lax',
        secure: request.secure,
        // The console lives on an internal address, outside the shared domain.
        domain: request.appName === 'admin' ? undefined : config.cookieDomain,
      }),
    });
  }

  use(request: Request, response: Response, next: NextFunction): void {
    void this.handler(request, response, next);
  }
}
