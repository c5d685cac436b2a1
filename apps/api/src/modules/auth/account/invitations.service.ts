import { Injectable } from '@nestjs/common';
import { EmailsService } from '../../notifications';
import type { User } from '../../users';
import { accountMails } from './account.notifications';
import { AccountTokensService } from './account-tokens.service';

/** The link with which an imported person chooses a password. Call these in a transaction, with the user locked. */
@Injectable()
export class InvitationsService {
  constructor(
    private readonly tokens: AccountTokensService,
    private readonly emails: EmailsService,
  ) {}

  async send(user: User): Promise<void> {
    await this.emails.send(user, accountMails.invitation(await this.tokens.issue(user, 'invitation'), user.email));
  }

  /** An invitation died with the mistyped address that it went to. One that an admin is holding back still waits. */
  async followAddress(user: User): Promise<void> {
    if (!user.isInvited || !(await this.tokens.wasIssued(user, 'invitation'))) return;
    await this.tokens.revoke(user.id, 'invitation');
    await this.send(user);
  }

  /** For an import, which may be run again: nobody who holds a link that still works gets another. */
  async sendIfNeeded(user: User): Promise<void> {
    if (!user.isInvited || user.suspendedAt) return;
    if ((await this.tokens.hasLive(user, 'invitation')) && !(await this.emails.isLastUndelivered(user))) return;
    const token = await this.tokens.issue(user, 'invitation');
    await this.emails.send(user, accountMails.importedInvitation(token, user.email));
  }
}
