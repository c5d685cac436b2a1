import { Injectable } from '@nestjs/common';
import { Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { DeparturesService, PersonalDataService, UsersService } from '../../users';
import { authErrors } from '../auth.errors';

@Injectable()
export class AccountDeletionService {
  constructor(
    private readonly users: UsersService,
    private readonly personalData: PersonalDataService,
    private readonly departures: DeparturesService,
    private readonly audit: AuditService,
  ) {}

  /** Erases what is personal. Orders and the books stay, under an account with no name. */
  @Transactional()
  async delete(actor: Actor, userId: number): Promise<void> {
    const user = await this.users.lockExisting(userId);
    if (await this.users.isLastAdmin(user)) throw authErrors.LAST_ADMIN();
    await this.departures.requireFree(userId, 'deletion');
    await this.personalData.erase(userId);
    await this.audit.record(actor, 'user.deleted', userId, { role: user.role });
  }
}
