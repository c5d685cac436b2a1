import { copyFile, link, mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { flush, moveIntoPlace } from '@mirqat/server-runtime';
import { FileStorage, MissingObject, type ByteRange, type StoredObject } from './file-storage';

const PARTIAL = '.partial';

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** Keeps files in the data folder. */
export class FolderStorage extends FileStorage {
  private readonly flushedFolders = new Set<string>();

  constructor(
    dataDir: string,
    private readonly root = join(dataDir, 'files'),
  ) {
    super(dataDir);
  }

  async put(key: string, localPath: string): Promise<void> {
    const path = this.pathOf(key);
    const partial = path + PARTIAL;
    if (await mkdir(dirname(path), { recursive: true })) this.flushedFolders.clear();
    try {
      await rm(partial, { force: true });
      // A second name for a file of our own saves copying gigabytes. Not every file system has them.
      const isOurs = localPath.startsWith(this.dataDir + sep);
      await (isOurs
        ? link(localPath, partial).catch(() => copyFile(localPath, partial))
        : copyFile(localPath, partial));
      // The database row that follows must never outlive the bytes after a power cut.
      await moveIntoPlace(partial, path);
      await this.flushFoldersAbove(dirname(path));
    } finally {
      await rm(partial, { force: true });
    }
  }

  async open(key: string, range?: ByteRange): Promise<Readable> {
    const handle = await open(this.pathOf(key)).catch((error: unknown) => {
      throw isMissing(error) ? new MissingObject(key) : error;
    });
    return handle.createReadStream(range);
  }

  withLocalCopy<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result> {
    return work(this.pathOf(key));
  }

  async remove(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  async *list(prefix: string, { isShallow = false } = {}): AsyncGenerator<StoredObject> {
    const names = await readdir(this.pathOf(prefix)).catch((error: unknown) => {
      if (isMissing(error)) return [];
      throw error;
    });
    for (const key of names.filter((name) => !name.endsWith(PARTIAL)).map((name) => prefix + name)) {
      // It may have been removed since the folder was read.
      const entry = await stat(this.pathOf(key)).catch(() => null);
      if (!entry) continue;
      if (!entry.isDirectory()) yield { key, size: entry.size };
      else if (!isShallow) yield* this.list(`${key}/`);
    }
  }

  signedUrl(): Promise<null> {
    return Promise.resolve(null);
  }

  /** Each may be new, and whoever made it a moment ago may not have flushed it yet. */
  private async flushFoldersAbove(folder: string): Promise<void> {
    if (this.flushedFolders.has(folder) || !folder.startsWith(this.pathOf(''))) return;
    await flush(dirname(folder));
    await this.flushFoldersAbove(dirname(folder));
    this.flushedFolders.add(folder);
  }

  private pathOf(key: string): string {
    return join(this.root, key);
  }
}
