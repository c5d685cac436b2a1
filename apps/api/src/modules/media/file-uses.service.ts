import { FILE_URL_PREFIX, type UploadKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { In } from 'typeorm';
import { DatabaseService, isCode, type Actor } from '../../platform';
import { FILE_PURPOSES, FileUse, StoredFile, type FilePurpose } from './media.entities';
import { mediaErrors } from './media.errors';

/** What an address in a form stands for: an upload, an outside link, or neither when it was cleared. */
export interface Attachment {
  file: StoredFile | null;
  link: string | null;
}

/** Who wants a file. Loans go by role, so a bare id reaches only that person's own uploads. */
export type FileUser = Actor | number;

type Loan = (fileId: number, user: Actor) => Promise<boolean>;

/** Ties files to the records that use them. Call it inside the transaction that saves the record. */
@Injectable()
export class FileUsesService {
  private readonly loans: Loan[] = [];

  constructor(private readonly database: DatabaseService) {}

  /** Lets a higher module say when someone may read and use a file that they did not upload. */
  lendWhen(loan: Loan): void {
    this.loans.push(loan);
  }

  async isAvailableTo(file: StoredFile, user: FileUser): Promise<boolean> {
    if (file.ownerId === (typeof user === 'number' ? user : user.id) && !file.isRetired) return true;
    if (typeof user === 'number') return false;
    for (const isLent of this.loans) if (await isLent(file.id, user)) return true;
    return false;
  }

  async getAvailable(user: FileUser, id: number): Promise<StoredFile> {
    const file = await this.database.tx.findOneBy(StoredFile, { id });
    if (!file || !(await this.isAvailableTo(file, user))) throw mediaErrors.FILE_NOT_FOUND();
    return file;
  }

  /** They count against the new owner's quota from now on, even if they take it over its limit. */
  async giveTo(ownerId: number, fileIds: number[]): Promise<void> {
    await this.database.tx.update(StoredFile, { id: In(fileIds) }, { ownerId, isRetired: false });
  }

  /** Makes `url` the subject's one file for this purpose. A new upload must be the user's own or lent to them, and of the right kind. */
  async attach(purpose: FilePurpose, subjectId: number, user: FileUser, url: string | null): Promise<Attachment> {
    const [file = null] = await this.attachAll(purpose, subjectId, user, url === null ? [] : [url]);
    return { file, link: file ? null : url };
  }

  /** Makes the uploads among `urls` the subject's files for this purpose, and gives them. */
  async attachAll(purpose: FilePurpose, subjectId: number, user: FileUser, urls: string[]): Promise<StoredFile[]> {
    const kinds: UploadKind[] = [FILE_PURPOSES[purpose].kind].flat();
    const files: StoredFile[] = [];
    for (const url of new Set(urls.filter((candidate) => candidate.startsWith(FILE_URL_PREFIX)))) {
      // The lock holds off the file's deletion, and the end of its conversion, until this use can be seen.
      const file = await this.database.tx.findOne(StoredFile, {
        where: { code: url.slice(FILE_URL_PREFIX.length) },
        lock: { mode: 'pessimistic_read' },
      });
      if (!file) throw mediaErrors.FILE_NOT_FOUND();
      // Whoever may edit a record may keep the files that someone else put in it.
      const isKept = await this.database.tx.existsBy(FileUse, { fileId: file.id, purpose, subjectId });
      if (!isKept && !(await this.isAvailableTo(file, user))) throw mediaErrors.FILE_NOT_FOUND();
      if (!kinds.includes(file.kind)) throw mediaErrors.WRONG_FILE_KIND();
      files.push(file);
    }
    // The old uses are released last, because one of them may be the reason that a file is lent.
    await this.release(purpose, [subjectId]);
    for (const file of files) await this.database.tx.insert(FileUse, { fileId: file.id, purpose, subjectId });
    return files;
  }

  async release(purpose: FilePurpose, subjectIds: number[]): Promise<void> {
    await this.database.tx.delete(FileUse, { purpose, subjectId: In(subjectIds) });
  }

  async releaseFile(fileId: number): Promise<void> {
    await this.database.tx.delete(FileUse, { fileId });
  }

  /** Adds one file to those that the subject has for this purpose. The caller vouches for it. */
  async add(purpose: FilePurpose, subjectId: number, fileId: number): Promise<void> {
    await this.database.tx.upsert(FileUse, { fileId, purpose, subjectId }, ['fileId', 'purpose', 'subjectId']);
  }

  /** Gives each copy of a record the files of its original. The map leads from an original's id to its copy's. */
  async copy(purposes: readonly FilePurpose[], subjectIds: ReadonlyMap<number, number>): Promise<void> {
    const { kysely } = this.database;
    const pairs = kysely.selectNoFrom([
      sql<number>`unnest(${[...subjectIds.keys()]}::int[])`.as('original'),
      sql<number>`unnest(${[...subjectIds.values()]}::int[])`.as('copy'),
    ]);
    const uses = kysely
      .selectFrom('fileUses')
      .innerJoin(pairs.as('pair'), 'pair.original', 'fileUses.subjectId')
      .select(['fileId', 'purpose', 'pair.copy'])
      .where('purpose', 'in', purposes);
    await kysely.insertInto('fileUses').columns(['fileId', 'purpose', 'subjectId']).expression(uses).execute();
  }

  async releaseFrom(purpose: FilePurpose, fileId: number): Promise<void> {
    await this.database.tx.delete(FileUse, { purpose, fileId });
  }

  /** The file with this code, if the subject uses it for one of these purposes. */
  async findUsed(purposes: readonly FilePurpose[], subjectId: number, code: string): Promise<StoredFile | null> {
    if (!isCode(code)) return null;
    const [use] = await this.database.tx.find(FileUse, {
      where: { purpose: In(purposes), subjectId, file: { code } },
      relations: { file: true },
    });
    return use?.file ?? null;
  }

  /** With their files, in the order of upload. */
  listUses(purpose: FilePurpose, subjectIds: number[]): Promise<FileUse[]> {
    return this.database.tx.find(FileUse, {
      where: { purpose, subjectId: In(subjectIds) },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
  }

  async isPublic(file: StoredFile): Promise<boolean> {
    const purposes = Object.entries(FILE_PURPOSES).flatMap(([purpose, { isPublic }]) => (isPublic ? [purpose] : []));
    return this.database.tx.existsBy(FileUse, { fileId: file.id, purpose: In(purposes) });
  }
}
