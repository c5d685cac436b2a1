import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import { pack } from 'tar-stream';
import { checksumLine, CHECKSUMS_FOLDER, PARTS_PER_LIST, sealOf, serial } from './format';

type Bytes = AsyncIterable<Uint8Array> | Uint8Array[];

/** Writes parts to a sealed tar, one after another, holding only a chunk of each. */
export class ArchiveWriter {
  private readonly tar = pack();
  private readonly written: Promise<void>;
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
  static async write(path: string, signal: AbortSignal, fill: (writer: ArchiveWriter) => Promise<void>): Promise<void> {
    const file = await open(path, 'wx', 0o600);
    const writer = new ArchiveWriter(file, signal);
    try {
      await fill(writer);
      await writer.listChecksums();
      writer.tar.finalize();
      await writer.written;
    } finally {
      writer.tar.destroy();
      await file.close();
    }
  }

  async add(name: string, size: number, bytes: Bytes): Promise<void> {
    this.checksums.push(checksumLine(await this.append(name, size, bytes), name));
    if (this.checksums.length === PARTS_PER_LIST) await this.listChecksums();
  }

  addWhole(name: string, content: Buffer): Promise<void> {
    return this.add(name, content.length, [content]);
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
      await file.appendFile(chunk);
    }
    await file.appendFile(sealOf(hash.digest('hex')));
    await file.sync();
  }
}
