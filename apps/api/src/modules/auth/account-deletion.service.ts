import { Injectable } from '@nestjs/common';
import { Database, Transactional, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { PersonalData, UsersService } from '../users';
import { authErrors } from './auth.errors';

@Injectable()
export class AccountDeletion {
  constructor(
    private readonly database: Database,
    private readonly users: UsersService,
    private readonly personalData: PersonalData,
    private readonly audit: AuditService,
  ) {}

  /** Erases what is personal. Orders and the books stay, under an account with no name. */
  @Transactional()
  async delete(actor: Actor, userId: number): Promise<void> {
    const { role } = await this.users.lock(userId);
    if (role === 'admin') {
      // Two admins who leave together must not each count the other.
      await this.database.lock('admins');
      if ((await this.users.count('admin')) <= 1) throw authErrors.LAST_ADMIN();
    }
    await this.personalData.erase(userId);
    await this.audit.record(actor, 'user.deleted', userId, { role });
  }
}
