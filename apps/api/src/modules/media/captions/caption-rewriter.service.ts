import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import {
  ApiError,
  DatabaseService,
  FileStorage,
  isDiskFull,
  JobsService,
  JobType,
  outageBehind,
  Transactional,
} from '../../../platform';
import { StoredFile } from '../media.entities';
import { newStorageKey, REMOVE_FILE_BYTES } from '../storage-keys';
import { toWebVtt } from './web-vtt';

const REWRITE_STORED_CAPTIONS = new JobType('rewrite-stored-captions', '* * * * *');
const FILES_PER_RUN = 200;

/** Gives captions that were stored with their text as typed the escapes and marks that an upload gets. */
@Injectable()
export class CaptionRewriterService implements OnModuleInit {
  private readonly logger = new Logger(CaptionRewriterService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REWRITE_STORED_CAPTIONS, (_payload, stopping) => this.rewriteStored(stopping));
  }

  async rewriteStored(stopping: AbortSignal): Promise<void> {
    for (const file of await this.database.tx.find(StoredFile, {
      where: { awaitsRewrite: true },
      take: FILES_PER_RUN,
    })) {
      if (stopping.aborted) return;
      await this.rewrite(file).catch(async (error: unknown) => {
        if (isDiskFull(error) || outageBehind(error)) throw error;
        this.logger.warn({ err: error, fileId: file.id }, 'Stored captions could not be rewritten');
        // One that an upload would be refused for goes on playing as it is.
        if (error instanceof ApiError) await this.leave(file);
      });
    }
  }

  private async rewrite(file: StoredFile): Promise<void> {
    const stored = await text(await this.storage.open(file.storageKey));
    const rewritten = toWebVtt(stored);
    if (rewritten === stored) return this.leave(file);
    // New bytes always get a new key, because a backup copies each key only once.
    const storageKey = newStorageKey();
    await this.storage.withScratchFolder(async (folder) => {
      const copy = join(folder, 'rewritten');
      await writeFile(copy, rewritten);
      await this.storage.put(storageKey, copy);
    });
    await this.switchKey(file, storageKey, Buffer.byteLength(rewritten));
  }

  private async leave({ id }: StoredFile): Promise<void> {
    await this.database.tx.update(StoredFile, { id }, { awaitsRewrite: false });
  }

  /** Not if the file has gone meanwhile, or another worker was quicker. */
  @Transactional()
  private async switchKey({ id, storageKey: oldKey }: StoredFile, storageKey: string, size: number): Promise<void> {
    const changes = { storageKey, size, awaitsRewrite: false };
    const { affected } = await this.database.tx.update(StoredFile, { id, storageKey: oldKey }, changes);
    await this.jobs.enqueue(REMOVE_FILE_BYTES, { storageKey: affected ? oldKey : storageKey });
  }
}
