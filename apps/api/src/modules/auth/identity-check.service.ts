import { Injectable } from '@nestjs/common';
import { RateLimits, type RateLimit } from '../../platform';
import { UsersService, type User } from '../users';
import type { ProveIdentityRequest } from './account.requests';
import { authErrors } from './auth.errors';
import { isPasswordRight } from './passwords';
import { SecondFactors } from './second-factors.service';

const PASSWORD_GUESSES: RateLimit = { name: 'password-guesses', attempts: 20, perSeconds: 15 * 60 };

/** Before a grave change, makes sure that the person at a signed-in device is its owner. */
@Injectable()
export class IdentityCheck {
  constructor(
    private readonly users: UsersService,
    private readonly secondFactors: SecondFactors,
    private readonly limits: RateLimits,
  ) {}

  async requirePassword(user: User, password: string): Promise<void> {
    await this.limits.spend(PASSWORD_GUESSES, user.id);
    if (!(await isPasswordRight(password, (await this.users.findForSignIn(user.email))?.passwordHash)))
      throw authErrors.WRONG_PASSWORD();
  }

  /** The password, and a code too if the account has a second factor. */
  async requireBoth(user: User, { currentPassword, code }: ProveIdentityRequest): Promise<void> {
    await this.requirePassword(user, currentPassword);
    await this.secondFactors.require(user.id, code);
  }
}
