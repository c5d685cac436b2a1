import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { Passport } from 'passport';
import { Clock, MINUTE_MS, SESSION_COOKIE } from '../../platform';
import { SettingsService } from '../settings';
import { User, UsersService } from '../users';
import { PasswordStrategy } from './password.strategy';

declare module 'express-session' {
  interface SessionData {
    /** When the sign-in was last extended, in milliseconds. */
    renewedAt: number;
  }
}

type Done<Value> = (error: unknown, value?: Value) => void;

export function signedInUser(request: Request): User | null {
  return request.user instanceof User ? request.user : null;
}

/** Starts, extends and ends sign-ins. None of it may run inside a transaction. */
@Injectable()
export class SignIns {
  /** Not the package's shared instance, which would go on calling an API that has been closed in this process. */
  private readonly passport = new Passport();

  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
    strategy: PasswordStrategy,
  ) {
    // Only a strategy that is called by name is copied for each request; passed directly, requests would share it.
    this.passport.use('password', strategy);
    this.passport.serializeUser((user, done: Done<number>) => done(null, (user as User).id));
    // The user is read afresh for each request, so a new role or a suspension holds at once.
    this.passport.deserializeUser((id: number, done: Done<User | false>) => {
      this.users.find(id).then((user) => done(null, user && !user.suspendedAt ? user : false), done);
    });
  }

  /** Middleware that finds the user whom the request's session names. */
  restore(): RequestHandler {
    return this.passport.session() as RequestHandler;
  }

  /** The user whose name and password the request's body carries. */
  checkPassword(request: Request, response: Response): Promise<User> {
    return new Promise((resolve, reject) => {
      const settle = (error: Error | null, user: User | false): void => {
        if (user) resolve(user);
        else reject(error ?? new Error('The request carried no credentials'));
      };
      void (this.passport.authenticate('password', settle) as RequestHandler)(request, response, reject);
    });
  }

  /** Passport gives the session a new id, so one planted before sign-in is useless. */
  async start(request: Request, user: User): Promise<void> {
    await promisify<Express.User>(request.logIn.bind(request))(user);
    await this.extend(request);
    await promisify(request.session.save.bind(request.session))();
  }

  /** At most once a minute, so that most requests write nothing. */
  async extend({ session }: Request): Promise<void> {
    const now = this.clock.now().getTime();
    if (now - (session.renewedAt ?? 0) < MINUTE_MS) return;
    session.renewedAt = now;
    session.cookie.maxAge = (await this.settings.get()).sessionTimeout * MINUTE_MS;
  }

  async end(request: Request, response: Response): Promise<void> {
    const { domain } = request.session.cookie;
    await promisify(request.session.destroy.bind(request.session))();
    response.clearCookie(SESSION_COOKIE, { domain });
  }
}
