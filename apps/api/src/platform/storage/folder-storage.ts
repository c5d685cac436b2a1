import { copyFile, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Config } from '../config';
import { uploadsFolder } from '../http/upload';
import { FileStorage, type ByteRange } from './file-storage';

/** Keeps files in the data folder. */
@Injectable()
export class FolderStorage extends FileStorage implements OnModuleInit {
  constructor(private readonly config: Config) {
    super();
  }

  async onModuleInit(): Promise<void> {
    await mkdir(uploadsFolder(this.config), { recursive: true });
  }

  async put(key: string, localPath: string): Promise<void> {
    const path = this.pathOf(key);
    const partial = `${path}.partial`;
    await mkdir(dirname(path), { recursive: true });
    try {
      await copyFile(localPath, partial);
      // The database row that follows must never outlive the bytes after a power cut.
      const handle = await open(partial, 'r+');
      await handle.sync().finally(() => handle.close());
      await rename(partial, path);
    } finally {
      await rm(partial, { force: true });
    }
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    return (await open(this.pathOf(key))).createReadStream(range);
  }

  async remove(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  private pathOf(key: string): string {
    return join(this.config.dataDir, 'files', key);
  }
}
