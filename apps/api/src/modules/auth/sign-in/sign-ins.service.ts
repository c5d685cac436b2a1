import { promisify } from 'node:util';
import { IDLE_HEADER, SESSION_COOKIE } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { Passport } from 'passport';
import { ClockService, commonErrors, DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform';
import { SettingsService } from '../../settings';
import type { User } from '../../users';
import { ActiveDaysService } from './active-days.service';
import { DevicesService } from './devices.service';
import { PasswordStrategy } from './password.strategy';
import { SignIn } from './sign-in.entity';

declare module 'express-session' {
  interface SessionData {
    /** When its user was last known to be there, in milliseconds. */
    renewedAt: number;
    /** When it ends however much it is used, by the session store's clock. */
    endsAt: number;
    /** Passport keeps the sign-in's id here. */
    passport?: { user?: number };
  }
}

const LONGEST_SIGN_IN_MS = 30 * DAY_MS;

type Done<Value> = (error: unknown, value?: Value) => void;

function idleMsOf(request: Request): number {
  const seconds = Number(request.get(IDLE_HEADER));
  return seconds > 0 ? seconds * SECOND_MS : 0;
}

/** Passport's "user" here is the sign-in, with its person loaded. */
export function signInOf(request: Request): SignIn | null {
  return request.user instanceof SignIn ? request.user : null;
}

export function requireSignIn(request: Request): SignIn {
  const signIn = signInOf(request);
  if (!signIn) throw commonErrors.SIGN_IN_REQUIRED();
  return signIn;
}

/** Starts, extends and ends sign-ins. None of it may run inside a transaction. */
@Injectable()
export class SignInsService {
  /** Not the package's shared instance, which would go on calling an API that has been closed in this process. */
  private readonly passport = new Passport();

  constructor(
    private readonly devices: DevicesService,
    private readonly activeDays: ActiveDaysService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
    strategy: PasswordStrategy,
  ) {
    // Only a strategy that is called by name is copied for each request; passed directly, requests would share it.
    this.passport.use('password', strategy);
    this.passport.serializeUser((signIn, done: Done<number>) => done(null, (signIn as SignIn).id));
    this.passport.deserializeUser((id: number, done: Done<SignIn | false>) => {
      this.findActive(id).then((signIn) => done(null, signIn ?? false), done);
    });
  }

  /** The user is read afresh for each request, so a new role or a suspension holds at once. */
  async findActive(id: number): Promise<SignIn | null> {
    const signIn = await this.devices.findWithUser(id);
    return signIn && !signIn.user.suspendedAt ? signIn : null;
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
    await this.forgetDevice(request);
    const signIn = await this.devices.add(user.id, request.get('user-agent'));
    await promisify<Express.User>(request.logIn.bind(request))(signIn);
    await this.extend(request, 0);
    await promisify(request.session.save.bind(request.session))();
  }

  /** From when the user was last there, so a poll gains no time. At most once a minute, so most requests write nothing. */
  async extend(request: Request, idleMs = idleMsOf(request)): Promise<void> {
    const { session, ip } = request;
    const seenAt = this.clock.now().getTime() - idleMs;
    if (seenAt - (session.renewedAt ?? 0) < MINUTE_MS) return;
    session.renewedAt = seenAt;
    session.endsAt ??= this.clock.machineTime() + LONGEST_SIGN_IN_MS;
    const { sessionTimeout } = await this.settings.get();
    const lifetime = Math.min(sessionTimeout * MINUTE_MS - idleMs, session.endsAt - this.clock.machineTime());
    session.cookie.maxAge = lifetime;
    await this.devices.touch(requireSignIn(request).id, ip, new Date(seenAt), lifetime);
    await this.activeDays.record(requireSignIn(request).userId);
  }

  async end(request: Request, response: Response): Promise<void> {
    // A guest's GET has no session.
    if (!Object.hasOwn(request, 'session')) return;
    await this.forgetDevice(request);
    const { domain } = request.session.cookie;
    await promisify(request.session.destroy.bind(request.session))();
    response.clearCookie(SESSION_COOKIE, { domain });
  }

  private async forgetDevice(request: Request): Promise<void> {
    const signIn = signInOf(request);
    if (signIn) await this.devices.end(signIn.userId, signIn.id);
  }
}
