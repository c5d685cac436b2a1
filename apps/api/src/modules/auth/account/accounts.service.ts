import { definePhrases, newPasswordField, parseField, Problem, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Config, EventsService, invalidInput, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { EmailsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { UsersService, type NewUser, type User } from '../../users';
import { accountMails } from './account.notifications';
import { AccountTokensService } from './account-tokens.service';
import { UpdateProfileRequest } from './account.requests';
import { authErrors } from '../auth.errors';
import type { CreateUserRequest, RegisterRequest } from '../auth.requests';
import { isGuessable } from '../passwords/guessable-password';
import { hashPassword } from '../passwords/passwords';
import { EmailVerificationService } from './email-verification.service';

const text = definePhrases('accounts', {
  guessable: {
    ar: 'كلمة المرور هذه سهلة التخمين؛ اختر غيرها، كعبارة من عدة كلمات',
    en: 'That password is easy to guess; choose another, such as a phrase of several words',
  },
});

/** An admin or an operator made an account. */
export class AccountCreated {
  constructor(readonly user: User) {}
}

@Injectable()
export class AccountsService {
  constructor(
    private readonly users: UsersService,
    private readonly verification: EmailVerificationService,
    private readonly tokens: AccountTokensService,
    private readonly emails: EmailsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly config: Config,
  ) {}

  async register(
    { password, firstName, lastName, username, email }: RegisterRequest,
    language: Language,
  ): Promise<User> {
    if (!(await this.settings.get()).allowRegistration) throw authErrors.REGISTRATION_CLOSED();
    const passwordHash = await this.hashNewPassword(password);
    return this.saveRegistered({
      firstName,
      lastName,
      username,
      email,
      language,
      passwordHash,
      role: 'student',
      isVerified: false,
    });
  }

  /** `creator` is null when an operator's command makes the account. */
  async create(creator: Actor | null, { password, ...details }: CreateUserRequest): Promise<User> {
    return this.saveCreated(creator, {
      ...details,
      passwordHash: await this.hashNewPassword(password),
      isVerified: true,
    });
  }

  /** A new address must be verified afresh, and the old one can undo the change, in case the account was taken. */
  @Transactional()
  async updateProfile(id: number, { phone, ...changes }: UpdateProfileRequest): Promise<User> {
    const before = await this.users.lock(id);
    if (phone !== undefined) await this.users.change(id, { phone });
    const user = await this.users.updateProfile(before, changes);
    if (user.email !== before.email) {
      await this.verification.sendLink(user);
      // The link sets a password, so it goes only to an address that could have asked for a reset.
      if (before.emailVerifiedAt && !(await this.tokens.isAddressOnProbation(before)))
        await this.emails.send(
          before,
          accountMails.emailChanged(user.email, await this.tokens.issue(before, 'undo-email-change')),
        );
    }
    return user;
  }

  /** Refuses, under the request field `name`, a password that is shorter than the site allows or easy to guess. */
  async hashNewPassword(password: string, name = 'password', fieldFor = newPasswordField): Promise<string> {
    const { passwordMinLength, siteName, siteNameAr } = await this.settings.get();
    const checked = parseField(fieldFor(passwordMinLength), password);
    if (checked instanceof Problem) throw invalidInput({ [name]: checked });
    if (this.config.refusesGuessablePasswords && isGuessable(checked, [siteName, siteNameAr]))
      throw invalidInput({ [name]: new Problem(text.guessable) });
    return hashPassword(checked);
  }

  @Transactional()
  private async saveRegistered(details: NewUser): Promise<User> {
    const user = await this.users.create(details);
    await this.verification.sendLink(user);
    return user;
  }

  @Transactional()
  private async saveCreated(creator: Actor | null, details: NewUser): Promise<User> {
    const user = await this.users.create(details);
    await this.audit.record(creator, 'user.created', user.id, { role: user.role });
    await this.events.publish(new AccountCreated(user));
    return user;
  }
}
