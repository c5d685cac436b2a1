import { randomInt } from 'node:crypto';
import { foldIdentifier, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../platform';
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
    const rows = await this.database.rows<{ id: number; email: string }>(
      'SELECT id, email FROM users WHERE email = ANY($1)',
      [people.map(({ email }) => email)],
    );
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
    const records = people.map(({ email, firstName, lastName, phone }) => {
      const username = usernameFor(email, isRetry);
      const search = searchTextOf({ email, firstName, lastName, username });
      return { email, first: firstName, last: lastName, phone, username, key: foldIdentifier(username), search };
    });
    const rows = await this.database.rows<{ email: string }>(
      `INSERT INTO users (email, first_name, last_name, phone, username, username_key, search_text,
         role, password_hash, is_invited, language, email_verified_at, created_at)
       SELECT given.*, 'student', '', true, $2, $3, $3 FROM json_to_recordset($1)
         AS given (email text, first text, last text, phone text, username text, key text, search text)
       ON CONFLICT DO NOTHING RETURNING email`,
      [JSON.stringify(records), language, this.clock.now()],
    );
    return rows.map(({ email }) => email);
  }
}
