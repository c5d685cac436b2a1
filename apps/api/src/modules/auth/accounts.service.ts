import { newPasswordField, parseField, Problem } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { EventBus, invalidInput, Transactional, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { SettingsService } from '../settings';
import { UsersService, type NewUser, type User } from '../users';
import { authErrors } from './auth.errors';
import type { CreateUserRequest, RegisterRequest } from './auth.requests';
import { hashPassword } from './passwords';

/** An admin or an operator made an account. */
export class AccountCreated {
  constructor(readonly user: User) {}
}

@Injectable()
export class AccountsService {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly events: EventBus,
  ) {}

  async register({ password, firstName, lastName, username, email }: RegisterRequest): Promise<User> {
    if (!(await this.settings.get()).allowRegistration) throw authErrors.REGISTRATION_CLOSED();
    const passwordHash = await this.hashNewPassword(password);
    return this.users.create({
      firstName,
      lastName,
      username,
      email,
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

  async hashNewPassword(password: string): Promise<string> {
    const checked = parseField(newPasswordField((await this.settings.get()).passwordMinLength), password);
    if (checked instanceof Problem) throw invalidInput({ password: checked });
    return hashPassword(checked);
  }

  @Transactional()
  private async saveCreated(creator: Actor | null, details: NewUser): Promise<User> {
    const user = await this.users.create(details);
    await this.audit.record(creator, 'user.created', user.id, { role: user.role });
    await this.events.publish(new AccountCreated(user));
    return user;
  }
}
