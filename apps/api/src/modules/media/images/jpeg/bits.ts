const FIRST_RESTART = 0xd0;

/** Reads a scan's coded pixels, in which each 0xFF is followed by a zero that is no data. */
export class BitReader {
  private at = 0;
  private byte = 0;
  private left = 0;

  constructor(private readonly bytes: Buffer) {}

  /** Throws at the end of the scan. */
  next(): number {
    if (this.left === 0) {
      this.byte = this.bytes.readUInt8(this.at);
      this.at += this.byte === 0xff ? 2 : 1;
      this.left = 8;
    }
    return (this.byte >> --this.left) & 1;
  }

  /** Passes over a restart marker, and the padding before it. */
  restart(): void {
    while (this.bytes[this.at] === 0xff) this.at++;
    this.at++;
    this.left = 0;
  }
}

export class BitWriter {
  private readonly bytes: Buffer;
  private length = 0;
  /** The bits so far, after a one that marks their start. */
  private pending = 1;
  private restarts = 0;

  constructor(mostBytes: number) {
    this.bytes = Buffer.alloc(mostBytes);
  }

  /** Gives the bit back. */
  add(bit: number): number {
    this.pending = (this.pending << 1) | bit;
    if (this.pending > 0xff) {
      this.bytes[this.length] = this.pending;
      this.length += this.pending === 0x1ff ? 2 : 1;
      this.pending = 1;
    }
    return bit;
  }

  restart(): void {
    this.finish();
    this.length = this.bytes.writeUInt16BE(0xff00 + FIRST_RESTART + (this.restarts++ % 8), this.length);
  }

  finish(): Buffer {
    while (this.pending !== 1) this.add(1);
    return this.bytes.subarray(0, this.length);
  }
}
