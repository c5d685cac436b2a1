import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ByteRange } from '../../../platform';
import { mediaErrors } from '../media.errors';

const WINDOW_BYTES = 64 * 1024;
/** More than hours of fragmented video need, and too few for a file of empty boxes to keep the process busy. */
const MOST_READS = 1_000_000;

/** Reads a file's headers here and there, locally or in the store, without fetching what lies between them. */
export class ByteReader {
  private window = Buffer.alloc(0);
  private windowStart = 0;
  private reads = 0;

  constructor(
    readonly size: number,
    private readonly open: (range: ByteRange) => Readable | Promise<Readable>,
  ) {}

  /** Always `length` bytes: whatever lies past the file's end reads as zeros. */
  async read(start: number, length: number): Promise<Buffer> {
    if (++this.reads > MOST_READS) throw mediaErrors.FILE_TOO_INTRICATE();
    if (start >= this.size) return Buffer.alloc(length);
    if (start < this.windowStart || Math.min(start + length, this.size) > this.windowStart + this.window.length) {
      const end = Math.min(start + Math.max(length, WINDOW_BYTES), this.size) - 1;
      this.window = await buffer(await this.open({ start, end }));
      this.windowStart = start;
    }
    const bytes = this.window.subarray(start - this.windowStart, start - this.windowStart + length);
    return bytes.length === length ? bytes : Buffer.concat([bytes], length);
  }

  async text(start: number, length: number): Promise<string> {
    return (await this.read(start, length)).toString('latin1');
  }
}
