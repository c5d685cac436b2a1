import { open } from 'node:fs/promises';
import { MEGABYTE } from '@mirqat/domain';
import type { ByteRange, FileStorage } from '../storage/file-storage';
import { assemble, readOutline } from './outline';
import { isOutlined, type StoredArchive } from './stored-archives';

/** The bytes of an archive, wherever they are. A range gives fewer than it asks for if they have been cut short. */
export interface ArchiveSource {
  size: number;
  read: (range: ByteRange) => AsyncIterable<Buffer>;
  close?: () => Promise<void>;
}

/** It keeps the file open, so every pass sees the same one even if the path is replaced. */
export async function sourceInFile(path: string): Promise<ArchiveSource> {
  const file = await open(path);
  const stats = await file.stat();
  return {
    size: stats.isFile() ? stats.size : 0,
    async *read({ start, end }) {
      for (let offset = start; offset <= end; offset += MEGABYTE) {
        const size = Math.min(MEGABYTE, end + 1 - offset);
        const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, offset);
        yield buffer.subarray(0, bytesRead);
      }
    },
    close: () => file.close(),
  };
}

export async function sourceInStore(storage: FileStorage, archive: StoredArchive): Promise<ArchiveSource> {
  const outline = isOutlined(archive) ? await readOutline(storage, archive.key) : null;
  return {
    size: archive.size,
    async *read(range) {
      yield* outline ? assemble(storage, outline, range) : await storage.open(archive.key, range);
    },
  };
}
