import { isUtf8 } from 'node:buffer';
import { readingErrors } from './reading.errors';

/** Control characters that no text file has. Ctrl-Z, which old Windows programs end a file with, is removed first. */
const BINARY = /(?![\t\n\r\f\v])[^\P{Cc}\u0080-\u009f]/u;
const CTRL_Z = '\u001a';

/** In UTF-16, every other byte of Latin or Arabic text is 0x00 or 0x06, which no other encoding's text has. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  const sample = bytes.subarray(0, 2000);
  const isHighByteAt = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 6)).length > sample.length / 3;
  if (isHighByteAt(1)) return 'utf-16le';
  return isHighByteAt(0) ? 'utf-16be' : null;
}

/** Windows-1256 accepts any bytes, so UTF-8 with one bad byte would otherwise turn into nonsense without a word. */
function refuseDamagedUtf8(bytes: Buffer): void {
  const text = bytes.toString('utf8');
  if (!/^\ufeff|[\u0621-\u064a]{4}/.test(text)) return;
  throw readingErrors.MIXED_ENCODINGS({ line: text.slice(0, text.indexOf('\ufffd')).split('\n').length });
}

/** A text file as Windows, macOS or a spreadsheet saved it: UTF-8, UTF-16 or Windows-1256. Lines end in `\n`. */
export function decodeText(bytes: Buffer): string {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1256');
  const text = new TextDecoder(encoding).decode(bytes).replaceAll(CTRL_Z, '').replaceAll('\ufeff', '');
  if (BINARY.test(text) || /^(%PDF-|\{\\rtf)/.test(text)) throw readingErrors.NOT_TEXT_OR_SPREADSHEET();
  if (encoding === 'windows-1256') refuseDamagedUtf8(bytes);
  if (text.trim() === '') throw readingErrors.NOTHING_TO_IMPORT();
  return text.replace(/\r+\n|[\r\f\v]/g, '\n');
}
