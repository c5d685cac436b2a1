import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, type Actor } from '../../platform';
import { AuditEntry } from './audit-entry.entity';

/** The kind of record acted on, then what was done: `course.approved`. */
export type AuditAction = `${string}.${string}`;

@Injectable()
export class AuditService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** Oldest first. */
  historyOf(subjectType: string, subjectId: number): Promise<AuditEntry[]> {
    return this.database.tx.find(AuditEntry, { where: { subjectType, subjectId }, order: { id: 'ASC' } });
  }

  /** Call inside the transaction that makes the change. Entries are never erased, so they hold ids, not names. */
  async record(
    actor: Actor | null,
    action: AuditAction,
    subjectId: number,
    details: AuditEntry['details'] = {},
  ): Promise<void> {
    const subjectType = action.slice(0, action.indexOf('.'));
    await this.database.tx.insert(AuditEntry, {
      actorId: actor?.id ?? null,
      action,
      subjectType,
      subjectId,
      details,
      createdAt: this.clock.now(),
    });
  }
}
