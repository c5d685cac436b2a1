import { STORAGE_QUOTA_BYTES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, orZero, revisionOf, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { StorageAllowance } from '../media.entities';
import { mediaErrors } from '../media.errors';
import type { StorageUseResponse } from '../media.responses';

@Injectable()
export class StorageQuotaService {
  constructor(
    private readonly database: DatabaseService,
    private readonly audit: AuditService,
  ) {}

  async of(ownerId: number): Promise<StorageUseResponse> {
    // One statement, so that an upload which becomes a file meanwhile is counted exactly once.
    const { stored, arriving, allowed } = await this.database.kysely
      .selectNoFrom((eb) => [
        orZero(
          eb
            .selectFrom('files')
            .select(({ fn }) => fn.sum<number>('size').as('bytes'))
            .where('ownerId', '=', ownerId)
            .where('isRetired', '=', false)
            .$asScalar(),
        ).as('stored'),
        orZero(
          eb
            .selectFrom('resumableUploads')
            .select(({ fn }) => fn.sum<number>('size').as('bytes'))
            .where('ownerId', '=', ownerId)
            .$asScalar(),
        ).as('arriving'),
        eb.selectFrom('storageAllowances').select('bytes').where('ownerId', '=', ownerId).as('allowed'),
      ])
      .executeTakeFirstOrThrow();
    const totalSpace = allowed ?? STORAGE_QUOTA_BYTES;
    return { usedSpace: stored + arriving, totalSpace, revision: revisionOf([totalSpace]) };
  }

  /** Call in the transaction that records the bytes: one owner's claims take turns, so two cannot share the last room. */
  async claim(ownerId: number, bytes: number): Promise<void> {
    await this.database.lock(`storage-quota:${ownerId}`);
    const { usedSpace, totalSpace } = await this.of(ownerId);
    if (usedSpace + bytes > totalSpace) throw mediaErrors.QUOTA_EXCEEDED();
  }

  /** A quota below what is stored deletes nothing; it only refuses more. */
  @Transactional()
  async set(admin: Actor, ownerId: number, bytes: number): Promise<void> {
    await this.database.tx.upsert(StorageAllowance, { ownerId, bytes }, ['ownerId']);
    await this.audit.record(admin, 'user.quota_changed', ownerId, { bytes });
  }
}
