import { STORAGE_QUOTA_BYTES, type UploadKind } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  Clock,
  Database,
  FileStorage,
  isCode,
  Jobs,
  JobType,
  Transactional,
  unguessableCode,
  type ReceivedFile,
  type ServedFile,
} from '../../platform';
import { inspectFile } from './inspect-file';
import { StoredFile } from './media.entities';
import { mediaErrors } from './media.errors';

const REMOVE_FILE_BYTES = new JobType<{ storageKey: string }>('remove-file-bytes');
const MAX_NAME_LENGTH = 200;

const storableName = (name: string): string => name.slice(-MAX_NAME_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, '');

@Injectable()
export class MediaService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly storage: FileStorage,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMOVE_FILE_BYTES, ({ storageKey }) => this.storage.remove(storageKey));
  }

  /** Call outside a transaction: it waits on the file store. */
  async store(ownerId: number, kind: UploadKind, received: ReceivedFile | null): Promise<StoredFile> {
    if (!received?.size) throw mediaErrors.FILE_MISSING();
    const facts = await inspectFile(received, kind);
    const code = unguessableCode();
    const storageKey = `${code.slice(0, 2)}/${code}`;
    await this.storage.put(storageKey, received.path);
    try {
      const originalName = storableName(received.originalName);
      return await this.record({
        ...facts,
        code,
        storageKey,
        ownerId,
        kind,
        originalName,
        size: received.size,
        createdAt: this.clock.now(),
      });
    } catch (error) {
      await this.storage.remove(storageKey);
      throw error;
    }
  }

  /** The bytes go only once the row's removal has committed. */
  @Transactional()
  async discard({ id, storageKey }: StoredFile): Promise<void> {
    await this.database.tx.delete(StoredFile, { id });
    await this.jobs.enqueue(REMOVE_FILE_BYTES, { storageKey });
  }

  async findByCode(code: string): Promise<StoredFile | null> {
    return isCode(code) ? this.database.tx.findOneBy(StoredFile, { code }) : null;
  }

  /** Checks nothing: the module that uses the file decides who may read it. */
  serve(file: StoredFile | null, isPublic = false): ServedFile {
    if (!file) throw mediaErrors.FILE_NOT_FOUND();
    const { code, originalName, mimeType, size, storageKey } = file;
    return {
      version: code,
      name: originalName,
      mimeType,
      size,
      isPublic,
      open: (range) => this.storage.open(storageKey, range),
    };
  }

  @Transactional()
  private async record(file: Omit<StoredFile, 'id' | 'owner'>): Promise<StoredFile> {
    await this.database.lock(`storage-quota:${file.ownerId}`);
    const used = (await this.database.tx.sum(StoredFile, 'size', { ownerId: file.ownerId })) ?? 0;
    if (used + file.size > STORAGE_QUOTA_BYTES) throw mediaErrors.QUOTA_EXCEEDED();
    return this.database.tx.save(this.database.tx.create(StoredFile, file));
  }
}
