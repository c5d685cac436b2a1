import { replacementPasswordField, type AppName } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { JobsService, JobType, RateLimitsService, Transactional, type RateLimit } from '../../../platform';
import { EmailsService } from '../../notifications';
import { User, UsersService } from '../../users';
import { accountMails } from '../account/account.notifications';
import { AccountTokensService } from '../account/account-tokens.service';
import { AccountsService } from '../account/accounts.service';
import { DevicesService } from '../sign-in/devices.service';
import { IdentityCheckService } from '../identity-check.service';
import type { SignIn } from '../sign-in/sign-in.entity';

const SEND_RESET_LINK = new JobType<{ email: string; app: AppName }>('send-reset-link');

/** For each address typed, whether or not it has an account. */
const RESET_MAILS: RateLimit = { name: 'reset-mails', attempts: 5, perSeconds: 15 * 60 };

@Injectable()
export class PasswordChangesService implements OnModuleInit {
  constructor(
    private readonly users: UsersService,
    private readonly accounts: AccountsService,
    private readonly identity: IdentityCheckService,
    private readonly tokens: AccountTokensService,
    private readonly devices: DevicesService,
    private readonly emails: EmailsService,
    private readonly limits: RateLimitsService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SEND_RESET_LINK, ({ email, app }) => this.sendResetLink(email, app));
  }

  async change({ id, user }: SignIn, currentPassword: string, newPassword: string): Promise<void> {
    // The check is rate-limited, so it goes before the hash, which is not.
    await this.identity.requirePassword(user, currentPassword);
    await this.replace(user, await this.hash(newPassword), id);
  }

  /** A job looks the address up, so neither the answer nor the time that it takes shows whether there is an account. */
  async requestReset(email: string, app: AppName): Promise<void> {
    await this.limits.spend(RESET_MAILS, email);
    await this.jobs.enqueue(SEND_RESET_LINK, { email, app });
  }

  /** A password that is too short is refused before the link is spent. */
  async reset(token: string, newPassword: string): Promise<void> {
    await this.resetTo(token, await this.hash(newPassword));
  }

  private hash(newPassword: string): Promise<string> {
    return this.accounts.hashNewPassword(newPassword, 'newPassword', replacementPasswordField);
  }

  @Transactional()
  private async sendResetLink(email: string, askedOn: AppName): Promise<void> {
    const user = await this.users.findForSignIn(email);
    if (!user || user.suspendedAt) return;
    // Otherwise a minute at someone's open device would be enough to take their account.
    if (await this.tokens.isAddressOnProbation(user)) return this.emails.send(user, accountMails.resetWithheld());
    // Only an admin is told the console's address.
    const app = askedOn === user.role ? askedOn : 'storefront';
    await this.emails.send(
      user,
      accountMails.reset(app, await this.tokens.issue(user, 'reset-password'), user.username),
    );
  }

  @Transactional()
  private async resetTo(token: string, passwordHash: string): Promise<void> {
    const undo = await this.tokens.redeemUndo(token);
    const user = undo
      ? await this.users.updateProfile(undo.user, { email: undo.email })
      : await this.tokens.redeem(token, 'reset-password', 'invitation');
    // Opening the link proved the address too.
    await this.users.markVerified(user.id);
    await this.replace(user, passwordHash);
  }

  @Transactional()
  async replace(user: User, passwordHash: string, keptSignInId?: number): Promise<void> {
    await this.users.setPasswordHash(user.id, passwordHash);
    await this.tokens.revoke(user.id, 'reset-password', 'invitation');
    await this.devices.endAll(user.id, keptSignInId);
    if (!user.isInvited) await this.emails.send(user, accountMails.passwordChanged());
  }
}
