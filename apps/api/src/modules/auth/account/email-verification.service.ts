import { Injectable } from '@nestjs/common';
import { RateLimitsService, Transactional, type RateLimit } from '../../../platform';
import { EmailsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { User, UsersService } from '../../users';
import { accountMails } from './account.notifications';
import { AccountTokensService } from './account-tokens.service';
import { authErrors } from '../auth.errors';

/** For each account, so that nobody can use the site to flood an inbox. */
const VERIFICATION_MAILS: RateLimit = { name: 'verification-mails', attempts: 10, perSeconds: 60 * 60 };

/** Proving that an e-mail address belongs to the account that gave it. */
@Injectable()
export class EmailVerificationService {
  constructor(
    private readonly users: UsersService,
    private readonly tokens: AccountTokensService,
    private readonly emails: EmailsService,
    private readonly settings: SettingsService,
    private readonly limits: RateLimitsService,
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
