import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In, LessThan, MoreThan, Not } from 'typeorm';
import { ClockService, DatabaseService, DAY_MS, MINUTE_MS } from '../../../platform';
import { UsersService, type User } from '../../users';
import { AccountToken, type TokenPurpose } from './account-token.entity';
import { authErrors } from '../auth.errors';
import { hashSecret } from '../hash-secret';

/** The mails that carry the links state these lengths. */
export const LIFETIME_MS: Record<TokenPurpose, number> = {
  'verify-email': DAY_MS,
  'reset-password': 30 * MINUTE_MS,
  'undo-email-change': 7 * DAY_MS,
  invitation: 14 * DAY_MS,
};

/** Single-use, expiring links. Call these inside a transaction. */
@Injectable()
export class AccountTokensService {
  constructor(
    private readonly database: DatabaseService,
    private readonly users: UsersService,
    private readonly clock: ClockService,
  ) {}

  /** Earlier links stay good, so that a stranger's request cannot spoil the one that the owner is about to open. */
  async issue({ id: userId, email }: User, purpose: TokenPurpose): Promise<string> {
    const [token, now] = [randomBytes(32).toString('base64url'), this.clock.now()];
    await this.database.tx.delete(AccountToken, { userId, expiresAt: LessThan(now) });
    await this.database.tx.insert(AccountToken, {
      userId,
      purpose,
      email,
      hash: hashSecret(token),
      expiresAt: new Date(now.getTime() + LIFETIME_MS[purpose]),
    });
    return token;
  }

  /** Gives the link's user, locked, and spends all their links of that kind. */
  async redeem(token: string, ...purposes: TokenPurpose[]): Promise<User> {
    const hash = hashSecret(token);
    const found = await this.database.tx.findOneBy(AccountToken, { hash, purpose: In(purposes) });
    if (!found || found.expiresAt <= this.clock.now()) throw authErrors.LINK_INVALID();
    const user = await this.users.lock(found.userId);
    // Whoever held the lock first may have used it.
    if (found.email !== user.email || !(await this.database.tx.existsBy(AccountToken, { hash })))
      throw authErrors.LINK_INVALID();
    await this.revoke(user.id, found.purpose);
    return user;
  }

  /** Gives the user, locked, and the address to go back to. Null when the token is not a live link of this kind. */
  async redeemUndo(token: string): Promise<{ user: User; email: string } | null> {
    const [hash, purpose] = [hashSecret(token), 'undo-email-change' as const];
    const found = await this.database.tx.findOneBy(AccountToken, {
      hash,
      purpose,
      expiresAt: MoreThan(this.clock.now()),
    });
    if (!found) return null;
    const user = await this.users.lock(found.userId);
    if (!(await this.database.tx.existsBy(AccountToken, { hash }))) return null;
    await this.revoke(user.id, purpose);
    return { user, email: found.email };
  }

  /** Whether an earlier address may still undo the change to this one. */
  isAddressOnProbation({ id: userId, email }: User): Promise<boolean> {
    const expiresAt = MoreThan(this.clock.now());
    return this.database.tx.existsBy(AccountToken, {
      userId,
      purpose: 'undo-email-change',
      email: Not(email),
      expiresAt,
    });
  }

  hasLive({ id: userId, email }: User, purpose: TokenPurpose): Promise<boolean> {
    return this.database.tx.existsBy(AccountToken, { userId, purpose, email, expiresAt: MoreThan(this.clock.now()) });
  }

  /** Whether or not it still works. */
  wasIssued({ id: userId }: User, purpose: TokenPurpose): Promise<boolean> {
    return this.database.tx.existsBy(AccountToken, { userId, purpose });
  }

  async revoke(userId: number, ...purposes: TokenPurpose[]): Promise<void> {
    await this.database.tx.delete(AccountToken, { userId, purpose: In(purposes) });
  }
}
