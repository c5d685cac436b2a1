import type { Role } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, EventsService, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { EmailsService } from '../../notifications';
import { DeparturesService, UsersService, type User } from '../../users';
import { accountMails } from './account.notifications';
import { AccountTokensService } from './account-tokens.service';
import { AccountsService } from './accounts.service';
import { authErrors } from '../auth.errors';
import type { UpdateUserRequest } from '../auth.requests';
import { DevicesService } from '../sign-in/devices.service';
import { InvitationsService } from './invitations.service';
import { PasswordChangesService } from '../passwords/password-changes.service';
import { SecondFactorsService } from '../second-factor/second-factors.service';

/** An admin gave someone another role. */
export class RoleChanged {
  constructor(
    readonly user: User,
    readonly previous: Role,
  ) {}
}

export class UserSuspended {
  constructor(readonly userId: number) {}
}

type Edit = Omit<UpdateUserRequest, 'password'> & { passwordHash: string | null; keptSignInId: number };

const DETAILS = ['firstName', 'lastName', 'username', 'email', 'phone'] as const;

/** What an admin does to someone's account. */
@Injectable()
export class AccountAdministrationService {
  constructor(
    private readonly users: UsersService,
    private readonly accounts: AccountsService,
    private readonly passwords: PasswordChangesService,
    private readonly secondFactors: SecondFactorsService,
    private readonly invitations: InvitationsService,
    private readonly tokens: AccountTokensService,
    private readonly devices: DevicesService,
    private readonly departures: DeparturesService,
    private readonly emails: EmailsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  /** `keptSignInId` is the admin's own, which outlives a change to their own password. */
  async update(admin: Actor, id: number, request: UpdateUserRequest, keptSignInId: number): Promise<void> {
    const { password, ...changes } = request;
    const passwordHash = password === undefined ? null : await this.accounts.hashNewPassword(password);
    await this.save(admin, id, { ...changes, passwordHash, keptSignInId });
  }

  /** Suspending twice changes nothing. */
  @Transactional()
  async suspend(admin: Actor, id: number): Promise<void> {
    const user = await this.lockOther(admin, id);
    if (user.suspendedAt) return;
    if (await this.users.isLastAdmin(user)) throw authErrors.LAST_ADMIN_STAYS();
    await this.users.change(id, { suspendedAt: this.clock.now() });
    // Otherwise restoring the account would bring these back to life.
    await this.devices.endAll(id);
    await this.tokens.revoke(id, 'reset-password', 'invitation');
    await this.emails.send(user, accountMails.suspended());
    await this.audit.record(admin, 'user.suspended', id);
    await this.events.publish(new UserSuspended(id));
  }

  @Transactional()
  async restore(admin: Actor, id: number): Promise<void> {
    const user = await this.users.lockExisting(id);
    if (!user.suspendedAt) return;
    await this.users.change(id, { suspendedAt: null });
    await (user.isInvited ? this.invitations.send(user) : this.emails.send(user, accountMails.restored()));
    await this.audit.record(admin, 'user.restored', id);
  }

  /** Someone who never had a password gets an invitation instead. */
  @Transactional()
  async sendResetLink(admin: Actor, id: number): Promise<void> {
    const user = await this.users.lockExisting(id);
    if (user.suspendedAt) throw authErrors.RESTORE_FIRST();
    if (user.isInvited) await this.invitations.send(user);
    else {
      const token = await this.tokens.issue(user, 'reset-password');
      const app = user.role === 'student' ? 'storefront' : user.role;
      await this.emails.send(user, accountMails.reset(app, token, user.username));
    }
    await this.audit.record(admin, 'user.reset_link_sent', id);
  }

  async hasSecondFactor(id: number): Promise<boolean> {
    return (await this.secondFactors.findConfirmed(id)) !== null;
  }

  /** For a lost phone, which may still be signed in. */
  @Transactional()
  async resetSecondFactor(admin: Actor, id: number): Promise<void> {
    const user = await this.lockOther(admin, id);
    if (!(await this.hasSecondFactor(id))) throw authErrors.NO_SECOND_FACTOR();
    await this.secondFactors.remove(user);
    await this.audit.record(admin, 'user.second_factor_reset', id);
  }

  private lockOther(admin: Actor, id: number): Promise<User> {
    if (admin.id === id) throw authErrors.NOT_ON_OWN_ACCOUNT();
    return this.users.lockExisting(id);
  }

  @Transactional()
  private async save(admin: Actor, id: number, edit: Edit): Promise<void> {
    const { role, phone, passwordHash, keptSignInId, ...profile } = edit;
    const before = await this.users.lockExisting(id);
    if (before.role === 'teacher' && role && role !== 'teacher') await this.departures.requireFree(id, 'demotion');
    if (phone !== undefined) await this.users.change(id, { phone });
    const user = await this.users.updateProfile(before, profile);
    if (user.email !== before.email) await this.followAddress(before, user);
    // The log is never erased, so it names the fields and not their values.
    const fields = DETAILS.filter((name) => user[name] !== before[name]).join(', ');
    if (fields) await this.audit.record(admin, 'user.updated', id, { fields });
    if (role && role !== before.role) await this.changeRole(admin, user, role);
    if (passwordHash === null) {
      if (user.email !== before.email) await this.invitations.followAddress(user);
      return;
    }
    await this.passwords.replace(user, passwordHash, keptSignInId);
    await this.audit.record(admin, 'user.password_changed', id);
  }

  /** The admin vouches for the new address, and an earlier one can no longer take the account back. */
  private async followAddress(before: User, user: User): Promise<void> {
    await this.users.markVerified(user.id);
    await this.tokens.revoke(user.id, 'undo-email-change');
    if (before.emailVerifiedAt && !before.isInvited)
      await this.emails.send(before, accountMails.emailChangedByAdmin(user.email));
  }

  private async changeRole(admin: Actor, user: User, role: Role): Promise<void> {
    if (await this.users.isLastAdmin(user)) throw authErrors.LAST_ADMIN_STAYS();
    await this.events.publish(new RoleChanged(await this.users.change(user.id, { role }), user.role));
    await this.audit.record(admin, 'user.role_changed', user.id, { from: user.role, to: role });
  }
}
