import { Injectable } from '@nestjs/common';
import { RateLimits, Transactional, type RateLimit } from '../../platform';
import { EmailsService } from '../notifications';
import { SettingsService } from '../settings';
import { User, UsersService } from '../users';
import { accountMails } from './account-mails';
import { AccountTokens } from './account-tokens.service';
import { authErrors } from './auth.errors';

/** For each account, so that nobody can use the site to flood an inbox. */
const VERIFICATION_MAILS: RateLimit = { name: 'verification-mails', attempts: 10, perSeconds: 60 * 60 };

/** Proving that an e-mail address belongs to the account that gave it. */
@Injectable()
export class Verification {
  constructor(
    private readonly users: UsersService,
    private readonly tokens: AccountTokens,
    private readonly emails: EmailsService,
    private readonly settings: SettingsService,
    private readonly limits: RateLimits,
  ) {}

  @Transactional()
  async sendLink(user: User): Promise<void> {
    if (user.emailVerifiedAt) return;
    await this.limits.spend(VERIFICATION_MAILS, user.id);
    await this.emails.send(user, accountMails.verify(await this.tokens.issue(user, 'verify-email')));
  }

  /** For whatever is posted in public. */
  async requireVerified(userId: number): Promise<void> {
    if ((await this.settings.get()).requireEmailVerification && !(await this.users.get(userId)).emailVerifiedAt)
      throw authErrors.EMAIL_NOT_VERIFIED();
  }

  @Transactional()
  async confirm(token: string): Promise<void> {
    await this.users.markVerified((await this.tokens.redeem(token, 'verify-email')).id);
  }
}
