import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService } from '../../../platform';
import { ItemExemption } from './path.entities';

/** Stores who is excused from which item. It checks nobody's rights, and recounts nobody's progress. */
@Injectable()
export class ExemptionsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** Gives whether anything changed. The course must be locked. */
  async set(userId: number, itemId: number, isExcused: boolean): Promise<boolean> {
    const { tx } = this.database;
    if ((await tx.existsBy(ItemExemption, { userId, itemId })) === isExcused) return false;
    if (isExcused) await tx.insert(ItemExemption, { userId, itemId, createdAt: this.clock.now() });
    else await tx.delete(ItemExemption, { userId, itemId });
    return true;
  }
}
