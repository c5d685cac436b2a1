import { SESSION_COOKIE } from '@mirqat/domain';
import { Injectable, type NestMiddleware } from '@nestjs/common';
import connectPgSimple from 'connect-pg-simple';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import type { Pool } from 'pg';
import { Config, DatabaseService } from '../../../platform';
import { SignInsService } from './sign-ins.service';

/** Restores the session, and the sign-in that it names. */
@Injectable()
export class SessionMiddleware implements NestMiddleware {
  private readonly handler: RequestHandler;
  private readonly restore: RequestHandler;

  constructor(config: Config, database: DatabaseService, signIns: SignInsService) {
    this.restore = signIns.restore();
    const Store = connectPgSimple(session);
    const pool = { query: (sql: string, values?: unknown[]) => database.preparedDriverQuery(sql, values) } as Pool;
    this.handler = session({
      name: SESSION_COOKIE,
      secret: config.sessionSecret,
      store: new Store({ pool, tableName: 'sessions', disableTouch: true, pruneSessionInterval: false }),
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
    // A guest who only reads has no session to restore and cannot start one.
    if (request.method === 'GET' && !request.headers.cookie?.includes(SESSION_COOKIE)) {
      next();
      return;
    }
    void this.handler(request, response, (error?: unknown) => {
      if (error) next(error);
      else void this.restore(request, response, next);
    });
  }
}
