import { isUtf8 } from 'node:buffer';

/** In UTF-16, every other byte of Latin or Arabic text is 0x00 or 0x06, which no other encoding's text has. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  const sample = bytes.subarray(0, 2000);
  const isHighByteAt = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 6)).length > sample.length / 3;
  if (isHighByteAt(1)) return 'utf-16le';
  return isHighByteAt(0) ? 'utf-16be' : null;
}

/** UTF-8 or UTF-16, else the Arabic code page that Windows programs use. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1256' {
  return utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1256');
}

/** The text of a file that someone saved. */
export function decodeTextFile(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
