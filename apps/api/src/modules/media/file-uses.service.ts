import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../../platform';
import { FILE_PURPOSES, FileUse, type FilePurpose, type StoredFile } from './media.entities';
import { mediaErrors } from './media.errors';
import { FILE_URL_PREFIX } from './media.responses';
import { MediaService } from './media.service';

/** What an address in a form stands for: an upload, an outside link, or neither when it was cleared. */
export interface Attachment {
  file: StoredFile | null;
  link: string | null;
}

/** Ties files to the records that use them. Call it inside the transaction that saves the record. */
@Injectable()
export class FileUses {
  constructor(
    private readonly database: Database,
    private readonly media: MediaService,
  ) {}

  /** Makes `url` the subject's one file for this purpose. An upload must be the owner's own, and of the right kind. */
  async attach(purpose: FilePurpose, subjectId: number, ownerId: number, url: string | null): Promise<Attachment> {
    await this.release(purpose, [subjectId]);
    if (!url?.startsWith(FILE_URL_PREFIX)) return { file: null, link: url };
    const file = await this.media.findByCode(url.slice(FILE_URL_PREFIX.length));
    if (file?.ownerId !== ownerId) throw mediaErrors.FILE_NOT_FOUND();
    if (file.kind !== FILE_PURPOSES[purpose].kind) throw mediaErrors.WRONG_FILE_KIND();
    await this.database.tx.insert(FileUse, { fileId: file.id, purpose, subjectId });
    return { file, link: null };
  }

  async release(purpose: FilePurpose, subjectIds: number[]): Promise<void> {
    await this.database.tx.delete(FileUse, { purpose, subjectId: In(subjectIds) });
  }

  async isPublic(file: StoredFile): Promise<boolean> {
    const purposes = Object.entries(FILE_PURPOSES).flatMap(([purpose, { isPublic }]) => (isPublic ? [purpose] : []));
    return this.database.tx.existsBy(FileUse, { fileId: file.id, purpose: In(purposes) });
  }
}
