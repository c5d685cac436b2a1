import { STORAGE_QUOTA_BYTES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, revisionOf, Transactional, type Actor } from '../../../platform';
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
    const use = await this.database.row<Omit<StorageUseResponse, 'revision'>>(
      `SELECT ((SELECT coalesce(sum(size), 0) FROM files WHERE owner_id = $1 AND NOT is_retired)
             + (SELECT coalesce(sum(size), 0) FROM resumable_uploads WHERE owner_id = $1))::bigint AS "usedSpace",
              coalesce((SELECT bytes FROM storage_allowances WHERE owner_id = $1), $2::bigint) AS "totalSpace"`,
      [ownerId, STORAGE_QUOTA_BYTES],
    );
    return { ...use, revision: revisionOf([use.totalSpace]) };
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
