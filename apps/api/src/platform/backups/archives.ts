import type { Readable } from 'node:stream';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SECOND_MS } from '../clock';
import { Config } from '../config';
import { withinTime } from '../operations/within-time';
import { FileStorage, type ByteRange } from '../storage/file-storage';
import { BACKUPS_PREFIX, readArchiveName, type BackupKind } from './format';
import { storeBackup, type BackupOptions } from './write-backup';

export { archiveName, BACKUP_KINDS, type BackupKind } from './format';
export { NoRoom } from './write-backup';

export interface StoredArchive {
  name: string;
  kind: BackupKind;
  size: number;
  createdAt: Date;
}

/** The pool closes a connection that has been idle for ten seconds. */
const STAY_CONNECTED_MS = 5 * SECOND_MS;
/** The console's list waits for it, and must still come when the store has gone silent. */
const LIST_TIMEOUT_MS = 3 * SECOND_MS;

/** Whatever else someone has put there is not ours to show or remove. */
export async function listArchives(storage: FileStorage): Promise<StoredArchive[]> {
  const archives: StoredArchive[] = [];
  for await (const { key, size } of storage.list(BACKUPS_PREFIX)) {
    const name = key.slice(BACKUPS_PREFIX.length);
    const facts = readArchiveName(name);
    if (facts) archives.push({ name, size, ...facts });
  }
  return archives;
}

/** The archives in the site's own store. */
@Injectable()
export class Archives implements OnModuleInit, OnModuleDestroy {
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
    return this.storage.open(BACKUPS_PREFIX + name, range);
  }

  remove(name: string): Promise<void> {
    return this.storage.remove(BACKUPS_PREFIX + name);
  }
}
