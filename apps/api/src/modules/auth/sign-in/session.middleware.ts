import { promisify } from 'node:util';
import { SESSION_COOKIE } from '@mirqat/domain';
import { Injectable, type NestMiddleware } from '@nestjs/common';
import connectPgSimple from 'connect-pg-simple';
import { parse } from 'cookie';
import { unsign } from 'cookie-signature';
import type { NextFunction, Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import type { Pool } from 'pg';
import { Config, DatabaseService } from '../../../platform';
import { SignInsService } from './sign-ins.service';

/** express-session puts this before the value of a cookie that it has signed. */
const SIGNED = 's:';

/** Restores the session, and the sign-in that it names. */
@Injectable()
export class SessionMiddleware implements NestMiddleware {
  private readonly handler: RequestHandler;
  private readonly restore: RequestHandler;
  private readonly store: session.Store;

  constructor(
    private readonly config: Config,
    database: DatabaseService,
    private readonly signIns: SignInsService,
  ) {
    this.restore = signIns.restore();
    const Store = connectPgSimple(session);
    const pool = { query: (sql: string, values?: unknown[]) => database.preparedDriverQuery(sql, values) } as Pool;
    this.store = new Store({ pool, tableName: 'sessions', disableTouch: true, pruneSessionInterval: false });
    this.handler = session({
      name: SESSION_COOKIE,
      secret: config.sessionSecret,
      store: this.store,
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

  /** A socket's opening request has no response, which express-session needs. Its session is read and never saved. */
  async restoreForSocket(request: Request): Promise<void> {
    const cookie = parse(request.headers.cookie ?? '')[SESSION_COOKIE];
    const id = cookie?.startsWith(SIGNED) && unsign(cookie.slice(SIGNED.length), this.config.sessionSecret);
    const stored = id && (await promisify(this.store.get.bind(this.store))(id));
    if (!stored) return;
    const signInId = this.store.createSession(request, stored).passport?.user;
    if (signInId) request.user = (await this.signIns.findActive(signInId)) ?? undefined;
  }
}
