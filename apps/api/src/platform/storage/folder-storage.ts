import { copyFile, link, mkdir, mkdtemp, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DAY_MS } from '../clock';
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
    const incoming = uploadsFolder(this.config);
    await mkdir(incoming, { recursive: true });
    // A crash strands the uploads that were arriving. Recent ones may belong to another process that is still running.
    for (const path of (await readdir(incoming)).map((name) => join(incoming, name))) {
      const file = await stat(path).catch(() => null);
      if (file && Date.now() - file.mtimeMs > DAY_MS) await rm(path, { recursive: true, force: true });
    }
  }

  async put(key: string, localPath: string): Promise<void> {
    const path = this.pathOf(key);
    const partial = `${path}.partial`;
    await mkdir(dirname(path), { recursive: true });
    try {
      await rm(partial, { force: true });
      // A second name for a file of our own saves copying gigabytes. Not every file system has them.
      const isOurs = localPath.startsWith(this.config.dataDir + sep);
      await (isOurs
        ? link(localPath, partial).catch(() => copyFile(localPath, partial))
        : copyFile(localPath, partial));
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

  withLocalCopy<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result> {
    return work(this.pathOf(key));
  }

  async withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = await mkdtemp(join(uploadsFolder(this.config), 'work-'));
    try {
      return await work(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async remove(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  private pathOf(key: string): string {
    return join(this.config.dataDir, 'files', key);
  }
}
