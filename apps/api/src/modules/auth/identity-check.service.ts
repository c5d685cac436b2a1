import { Injectable } from '@nestjs/common';
import { RateLimitsService, type RateLimit } from '../../platform';
import { UsersService, type User } from '../users';
import type { ProveIdentityRequest } from './account/account.requests';
import { authErrors } from './auth.errors';
import { isPasswordRight } from './passwords/passwords';
import { SecondFactorsService } from './second-factor/second-factors.service';

const PASSWORD_GUESSES: RateLimit = { name: 'password-guesses', attempts: 20, perSeconds: 15 * 60 };

/** Before a grave change, makes sure that the person at a signed-in device is its owner. */
@Injectable()
export class IdentityCheckService {
  constructor(
    private readonly users: UsersService,
    private readonly secondFactors: SecondFactorsService,
    private readonly limits: RateLimitsService,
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
