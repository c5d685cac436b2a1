import { createHash, type Hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { extract } from 'tar-stream';
import { pipeline } from 'node:stream/promises';
import { Outage } from '../errors/outage';
import type { ArchiveSource } from './archive-source';
import {
  BackupError,
  checksumLine,
  CHECKSUMS_FOLDER,
  damaged,
  LARGEST_PART_BYTES,
  PARTS_PER_LIST,
  SEAL_BYTES,
  SEAL_MARK,
  sealOf,
} from './format';

/** Where a part's bytes lie in the archive. */
export interface Place {
  offset: number;
  size: number;
}

export interface Part extends Place {
  name: string;
  /** Read it to its end, or not at all. */
  bytes: AsyncIterable<Uint8Array>;
}

const TAR_HEADER_BYTES = 512;

/** A name from an archive may be made to garble a terminal. */
export const quoted = (name: string): string => JSON.stringify(name.slice(0, 200)).replace(/\p{Cc}/gu, '?');

async function* hashing(source: AsyncIterable<Uint8Array>, hash: Hash): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of source) {
      hash.update(chunk);
      yield chunk;
    }
  } catch (error) {
    throw unreadable(error);
  }
}

/** What has a code is the disk's fault; the rest is the tar's. */
function unreadable(error: unknown): unknown {
  const { syscall } = error as NodeJS.ErrnoException;
  return syscall || error instanceof BackupError || error instanceof Outage
    ? error
    : damaged('it is not a whole tar file');
}

export async function readWhole({ name, size, bytes }: Part): Promise<Buffer> {
  if (size > LARGEST_PART_BYTES) throw damaged(`${quoted(name)} is too large`);
  const chunks: Uint8Array[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Reads a sealed tar. */
export class ArchiveReader {
  private readonly tarBytes: number;

  private constructor(private readonly source: ArchiveSource) {
    this.tarBytes = source.size - SEAL_BYTES;
  }

  static async open(source: ArchiveSource): Promise<ArchiveReader> {
    const reader = new ArchiveReader(source);
    try {
      if (reader.tarBytes > 0 && (await reader.readSeal()).toString().startsWith(SEAL_MARK)) return reader;
      throw new BackupError('The file is not a Mirqat backup, or has been cut short.');
    } catch (error) {
      await reader.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.source.close?.();
  }

  read(place: Place): Promise<Buffer> {
    return buffer(this.chunks(place));
  }

  /** Shows each part to `visit`. Nothing that it saw can be trusted until this resolves. */
  async walk(signal: AbortSignal, visit: (part: Part) => Promise<void>): Promise<void> {
    const [tar, whole] = [extract(), createHash('sha256')];
    const chunks = this.chunks({ offset: 0, size: this.tarBytes }, signal);
    pipeline(hashing(chunks, whole), tar as unknown as NodeJS.WritableStream).catch(() => undefined);
    const entries = tar[Symbol.asyncIterator]();
    let unlisted: { name: string; digest: string }[] = [];
    try {
      for (;;) {
        const next = await entries.next().catch((error: unknown) => Promise.reject(unreadable(error) as Error));
        if (next.done) break;
        const { name, size, type } = next.value.header;
        if (type !== 'file') throw damaged(`${quoted(name)} is not a plain file`);
        const hash = createHash('sha256');
        const bytes = hashing(next.value as AsyncIterable<Uint8Array>, hash);
        const part = { name, size, offset: next.value.offset + TAR_HEADER_BYTES, bytes };
        if (name.startsWith(CHECKSUMS_FOLDER)) {
          const listed = new Set((await readWhole(part)).toString().split(/(?<=\n)/));
          const wrong = unlisted.find((seen) => !listed.has(checksumLine(seen.digest, seen.name)));
          if (wrong) throw damaged(`${quoted(wrong.name)} does not match its checksum`);
          if (listed.size !== unlisted.length) throw damaged('a part is missing');
          unlisted = [];
          continue;
        }
        await visit(part);
        while (!(await bytes.next()).done);
        if (unlisted.push({ name, digest: hash.digest('hex') }) > PARTS_PER_LIST) break;
      }
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      tar.destroy();
    }
    if (unlisted.length > 0) throw damaged('a list of checksums is missing');
    if (!sealOf(whole.digest('hex')).equals(await this.readSeal())) throw damaged('it does not match its checksum');
  }

  private readSeal(): Promise<Buffer> {
    return this.read({ offset: this.tarBytes, size: SEAL_BYTES });
  }

  private async *chunks({ offset, size }: Place, signal?: AbortSignal): AsyncGenerator<Buffer> {
    let count = 0;
    for await (const chunk of this.source.read({ start: offset, end: offset + size - 1 })) {
      signal?.throwIfAborted();
      count += chunk.length;
      yield chunk;
    }
    if (count < size) throw damaged('it has been cut short');
  }
}
