import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MEGABYTE } from '@mirqat/domain';
import type { DataSource } from 'typeorm';
import { MissingObject, type FileStorage, type StoredObject } from '../storage/file-storage';
import { FolderStorage } from '../storage/folder-storage';
import { ArchiveWriter, type WrittenArchive } from './archive-writer';
import { dumpDatabase } from './dump-database';
import { BackupError, FILES_FOLDER, FORMAT, HEADER_PART, isArchivedKey } from './format';
import type { SharedCopies } from './shared-copies';

/** The two halves of a site. */
export interface SiteData {
  dataSource: DataSource;
  storage: FileStorage;
}

export interface BackupOptions {
  signal: AbortSignal;
  /** The share of the files' bytes that has been copied. */
  onProgress?: (fraction: number) => void;
}

/** The disk has no room for the archive. */
export class NoRoom extends BackupError {}

/** What the site, which may share the disk, is left to work in. */
const SPARE_BYTES = 100 * MEGABYTE;

export async function* listArchivedFiles(storage: FileStorage): AsyncGenerator<StoredObject> {
  for await (const file of storage.list('')) if (isArchivedKey(file.key)) yield file;
}

async function assertRoom(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(folder);
  const [needed, free] = [bytes + SPARE_BYTES, bavail * bsize];
  // Some network file systems report no size at all.
  if (blocks === 0 || free >= needed) return;
  const inMegabytes = (size: number): number => Math.round(size / MEGABYTE);
  throw new NoRoom(`The backup needs ${inMegabytes(needed)} MB of disk, and ${inMegabytes(free)} MB is free.`);
}

/**
 * Writes a site to a new local file while it runs. With `copies`, the bytes of its files are kept there instead.
 *
 * Files may take hours, and one that is deleted meanwhile cannot be copied. So the snapshot comes after them, when the
 * deleted file's row has gone too. Bytes are stored before their row, so a last pass finds whatever it still lacks.
 */
export async function writeBackup(
  { dataSource, storage }: SiteData,
  path: string,
  { signal, onProgress }: BackupOptions,
  copies?: SharedCopies,
): Promise<WrittenArchive> {
  let [total, done, room] = [0, 0, 0];
  // On their way to a bucket, copies pass through the disk one at a time.
  const staysOnDisk = !copies || storage instanceof FolderStorage;
  for await (const file of listArchivedFiles(storage)) {
    total += file.size;
    if (!copies || copies.isNew(file)) room = staysOnDisk ? room + file.size : Math.max(room, file.size);
  }
  await assertRoom(dirname(path), room);

  async function* counting(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) {
      done += chunk.length;
      onProgress?.(done / Math.max(total, done));
      yield chunk;
    }
  }

  const copied = new Set<string>();
  async function copyNewFiles(writer: ArchiveWriter): Promise<void> {
    for await (const { key, size } of listArchivedFiles(storage)) {
      if (copied.has(key)) continue;
      const bytes = await storage.open(key).catch((error: unknown) => {
        if (error instanceof MissingObject) return null;
        throw error;
      });
      if (!bytes) continue;
      const name = FILES_FOLDER + key;
      const adding =
        copies && size > 0
          ? copies.keep({ key, size }, counting(bytes), (passing) => writer.addAsGap(name, size, passing))
          : writer.add(name, size, counting(bytes));
      await adding.finally(() => bytes.destroy());
      copied.add(key);
    }
  }

  return ArchiveWriter.write(path, signal, async (writer) => {
    await writer.addWhole(HEADER_PART, Buffer.from(JSON.stringify({ format: FORMAT })));
    await copyNewFiles(writer);
    // What arrived during that long pass could otherwise be deleted between the snapshot and the last one.
    await copyNewFiles(writer);
    // Held for the snapshot alone: the embedded database has no other connection.
    const runner = dataSource.createQueryRunner();
    await dumpDatabase(runner, writer).finally(() => runner.release());
    await copyNewFiles(writer);
  });
}
