import { randomInt } from 'node:crypto';
import { foldIdentifier, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, isAmong } from '../../platform';
import type { User } from './user.entity';
import { searchTextOf } from './users.service';

export type Invitee = Pick<User, 'email' | 'firstName' | 'lastName' | 'phone'>;

/** The address's first part, and with `isTaken` some digits after it. */
function usernameFor(email: string, isTaken: boolean): string {
  const letters = email.slice(0, email.indexOf('@')).match(/[\p{L}\p{N}._-]/gu) ?? [];
  const stem = letters.slice(0, 16).join('');
  return isTaken || stem.length < 3 ? `${stem}${randomInt(100_000, 1_000_000)}` : stem;
}

/** Makes students by the thousand. They have no password, so nothing is hashed until each chooses one. */
@Injectable()
export class InvitedUsersService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** The accounts that these people already have, by address. */
  async idsOf(people: Invitee[]): Promise<Map<string, number>> {
    const emails = people.map(({ email }) => email);
    const rows = await this.database.kysely
      .selectFrom('users')
      .select(['id', 'email'])
      .where((eb) => isAmong(eb.ref('email'), emails))
      .execute();
    return new Map(rows.map(({ id, email }) => [email, id]));
  }

  /** Leaves existing accounts as they are, and gives the addresses of those that it made. Call it in a transaction. */
  async createMissing(people: Invitee[], language: Language): Promise<Set<string>> {
    // Two imports that insert the same people in different orders would otherwise deadlock.
    await this.database.lock('invited-users');
    const created = new Set<string>();
    let missing = people;
    for (let isRetry = false; ; isRetry = true) {
      const existing = await this.idsOf(missing);
      missing = missing.filter(({ email }) => !existing.has(email));
      if (missing.length === 0) return created;
      for (const email of await this.insert(missing, language, isRetry)) created.add(email);
      missing = missing.filter(({ email }) => !created.has(email));
    }
  }

  /** Skips whoever's username or address is taken. */
  private async insert(people: Invitee[], language: Language, isRetry: boolean): Promise<string[]> {
    const now = this.clock.now();
    const users = people.map(({ email, firstName, lastName, phone }) => {
      const profile = { email, firstName, lastName, username: usernameFor(email, isRetry) };
      return {
        ...profile,
        phone,
        usernameKey: foldIdentifier(profile.username),
        searchText: searchTextOf(profile),
        role: 'student' as const,
        passwordHash: '',
        isInvited: true,
        language,
        emailVerifiedAt: now,
        createdAt: now,
      };
    });
    const rows = await this.database.kysely
      .insertInto('users')
      .values(users)
      .onConflict((conflict) => conflict.doNothing())
      .returning('email')
      .execute();
    return rows.map(({ email }) => email);
  }
}
