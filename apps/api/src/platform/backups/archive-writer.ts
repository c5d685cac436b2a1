import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import { pack } from 'tar-stream';
import { checksumLine, CHECKSUMS_FOLDER, PARTS_PER_LIST, SEAL_BYTES, sealOf, serial } from './format';
import type { Gap, Outline } from './outline';

type Bytes = AsyncIterable<Uint8Array> | Uint8Array[];

export type WrittenArchive = Pick<Outline, 'size' | 'gaps'>;

/** Writes parts to a sealed tar, one after another, holding only a chunk of each. */
export class ArchiveWriter {
  private readonly tar = pack();
  private readonly written: Promise<void>;
  private readonly gaps: Gap[] = [];
  /** The tar hands on the very chunks that it is given, which is how these are told from its headers. */
  private readonly leftOut = new WeakMap<Uint8Array, Gap>();
  private size = 0;
  private checksums: string[] = [];
  private lists = 0;

  private constructor(
    file: FileHandle,
    private readonly signal: AbortSignal,
  ) {
    this.written = this.drainInto(file);
    // Whoever is adding a part hears of a failure.
    this.written.catch(() => undefined);
  }

  /** The file is new, readable by its owner alone, and on the disk once this resolves. */
  static async write(
    path: string,
    signal: AbortSignal,
    fill: (writer: ArchiveWriter) => Promise<void>,
  ): Promise<WrittenArchive> {
    const file = await open(path, 'wx', 0o600);
    const writer = new ArchiveWriter(file, signal);
    try {
      await fill(writer);
      await writer.listChecksums();
      writer.tar.finalize();
      await writer.written;
      const { size, gaps } = writer;
      if (gaps.reduce((sum, gap) => sum + gap.size, (await file.stat()).size) !== size)
        throw new Error('The archive and its gaps do not add up');
      return { size, gaps };
    } finally {
      writer.tar.destroy();
      await file.close();
    }
  }

  /** Gives the part's checksum. */
  async add(name: string, size: number, bytes: Bytes): Promise<string> {
    const digest = await this.append(name, size, bytes);
    this.checksums.push(checksumLine(digest, name));
    if (this.checksums.length === PARTS_PER_LIST) await this.listChecksums();
    return digest;
  }

  async addWhole(name: string, content: Buffer): Promise<void> {
    await this.add(name, content.length, [content]);
  }

  /** `add` for bytes that are kept elsewhere. They count in every checksum, and the file goes without them. */
  async addAsGap(name: string, size: number, bytes: Bytes): Promise<string> {
    const [gap, { leftOut }] = [{ offset: 0, size: 0, digest: '' }, this];
    async function* marked(): AsyncGenerator<Uint8Array> {
      for await (const chunk of bytes) {
        leftOut.set(chunk, gap);
        yield chunk;
      }
    }
    gap.digest = await this.add(name, size, marked());
    return gap.digest;
  }

  private async listChecksums(): Promise<void> {
    if (this.checksums.length === 0) return;
    const list = Buffer.from(this.checksums.join(''));
    this.checksums = [];
    await this.append(`${CHECKSUMS_FOLDER}${serial(++this.lists)}.sha256`, list.length, [list]);
  }

  /** Gives the part's checksum. */
  private async append(name: string, size: number, bytes: Bytes): Promise<string> {
    this.signal.throwIfAborted();
    if (this.tar.destroying) await this.written;
    const hash = createHash('sha256');
    let wake = (): void => undefined;
    const entry = this.tar.entry({ name, size, mode: 0o600 });
    for (const event of ['drain', 'close', 'error'] as const) entry.on(event, () => wake());
    const untilWoken = async (): Promise<void> => {
      if (!entry.destroying) await new Promise<void>((resolve) => (wake = resolve));
      // A full disk destroys the tar, and only the loop that writes it knows why.
      if (this.tar.destroying) await this.written;
    };
    let count = 0;
    for await (const chunk of bytes) {
      this.signal.throwIfAborted();
      hash.update(chunk);
      count += chunk.length;
      if (!entry.write(chunk)) await untilWoken();
    }
    if (count !== size) throw new Error(`${name} changed while it was being copied`);
    entry.end(undefined);
    while (!entry.destroying) await untilWoken();
    return hash.digest('hex');
  }

  private async drainInto(file: FileHandle): Promise<void> {
    const hash = createHash('sha256');
    for await (const chunk of this.tar as AsyncIterable<Uint8Array>) {
      hash.update(chunk);
      const gap = this.leftOut.get(chunk);
      if (gap) this.widen(gap, chunk.length);
      else await file.appendFile(chunk);
      this.size += chunk.length;
    }
    await file.appendFile(sealOf(hash.digest('hex')));
    this.size += SEAL_BYTES;
    await file.sync();
  }

  private widen(gap: Gap, bytes: number): void {
    if (this.gaps.at(-1) !== gap) this.gaps.push(Object.assign(gap, { offset: this.size }));
    gap.size += bytes;
  }
}
