import { foldIdentifier } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import { RateLimitsService, type RateLimit } from '../../../platform';
import { UsersService, type User } from '../../users';
import { authErrors } from '../auth.errors';
import { networkOf } from './network-of';
import { isPasswordRight } from '../passwords/passwords';

/** Counted for each address and account together, so that a stranger's guesses cannot lock the owner out. */
const GUESSES: RateLimit = { name: 'sign-in-guesses', attempts: 20, perSeconds: 15 * 60 };

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy, 'password') {
  constructor(
    private readonly users: UsersService,
    private readonly limits: RateLimitsService,
  ) {
    super({ passReqToCallback: true });
  }

  async validate(request: Request, identifier: string, password: string): Promise<User> {
    const guesser = `${networkOf(request)} ${foldIdentifier(identifier)}`;
    await this.limits.spend(GUESSES, guesser);
    const user = await this.users.findForSignIn(identifier);
    if (!(await isPasswordRight(password, user?.passwordHash)) || !user) throw authErrors.WRONG_CREDENTIALS();
    await this.limits.forget(GUESSES, guesser);
    if (user.suspendedAt) throw authErrors.ACCOUNT_SUSPENDED();
    return user;
  }
}
