import type { Readable } from 'node:stream';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SECOND_MS } from '../clock.service';
import { Config } from '../config';
import { withinTime } from '../operations/within-time';
import { FileStorage, type ByteRange } from '../storage/file-storage';
import {
  listArchives,
  openArchive,
  removeArchive,
  storeBackup,
  sweepCopies,
  type StoredArchive,
} from './stored-archives';
import type { BackupOptions } from './write-backup';

export { archiveName, BACKUP_KINDS, type BackupKind } from './format';
export type { Handover } from './restore-backup';
export { NoRoom } from './write-backup';

/** The pool closes a connection that has been idle for ten seconds. */
const STAY_CONNECTED_MS = 5 * SECOND_MS;
/** The console's list waits for it, and must still come when the store has gone silent. */
const LIST_TIMEOUT_MS = 3 * SECOND_MS;

/** The archives in the site's own store. */
@Injectable()
export class ArchivesService implements OnModuleInit, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly dataSource: DataSource,
    private readonly storage: FileStorage,
    private readonly config: Config,
  ) {}

  /** A restore knows that a site is running by its connections, and an idle API would otherwise have none. */
  onModuleInit(): void {
    if (!this.config.databaseUrl) return;
    const stayConnected = (): void => void this.dataSource.query('SELECT 1').catch(() => undefined);
    this.timer = setInterval(stayConnected, STAY_CONNECTED_MS).unref();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** Gives its size. Call outside a transaction: it takes a connection of its own. */
  make(name: string, options: BackupOptions): Promise<number> {
    return storeBackup({ dataSource: this.dataSource, storage: this.storage }, name, options);
  }

  list(): Promise<StoredArchive[]> {
    return withinTime(listArchives(this.storage), LIST_TIMEOUT_MS);
  }

  open(name: string, range?: ByteRange): Promise<Readable> {
    return openArchive(this.storage, name, range);
  }

  remove(name: string): Promise<void> {
    return removeArchive(this.storage, name);
  }

  sweep(): Promise<boolean> {
    return sweepCopies(this.storage);
  }
}
