import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';
import { defineErrors, type ApiError } from './errors/api-error';

const textErrors = defineErrors({
  MIXED_ENCODINGS: {
    status: 400,
    field: 'file',
    ar: 'في السطر {{line}} أحرف تالفة أو بترميز مختلف. صحّحها واحفظ الملف بترميز UTF-8.',
    en: 'Line {{line}} has damaged characters, or another encoding. Mend it and save the file as UTF-8.',
  },
});

/** Each further code page would be mistaken for these in short files. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'windows-1256', 'windows-1252'];
/** Damaged Arabic scores below this, and sound text above. */
const LEAST_CONFIDENCE = 0.015;
/** Timings, addresses and English rows read the same in every code page, and would outvote the Arabic ones. */
const ASCII_CELLS = /^[ -~]{2,}|[\n\r\t,;][\n\r\t -~\cZ]+(?![^\n\r\t,;])/g;
/** Guessing holds up other requests, and a file this long is never sound UTF-8 by chance. */
const LONG_BYTES = 256 * 1024;
const DECLARED_UTF8 = /^<\?xml [^>]*encoding=["']utf-8/i;

/** The text of a file that someone saved. One that cannot be read is refused, with the line at fault. */
export function decodeTextFile(bytes: Buffer, notText: () => ApiError): string {
  // An XML file names its encoding, and one with pictures in it is too large to guess from.
  if (DECLARED_UTF8.test(bytes.toString('latin1', 0, 100)) && isUtf8(bytes)) return bytes.toString();
  // UTF-16 may pass for UTF-8, but has a zero in each space and line end.
  if (bytes.length > LONG_BYTES && !bytes.includes(0) && isUtf8(bytes)) return decode(bytes, 'utf-8');
  const sample = Buffer.from(bytes.toString('latin1').replace(ASCII_CELLS, ''), 'latin1');
  const { encoding, confidence } = chardet.detect(sample, { includeEncodings: ENCODINGS, maxBytes: sample.length + 1 });
  if (encoding === null) throw notText();
  const text = decode(bytes, confidence < LEAST_CONFIDENCE ? 'utf-8' : encoding);
  const damage = text.indexOf('\ufffd');
  if (damage !== -1) throw textErrors.MIXED_ENCODINGS({ line: text.slice(0, damage).split(/\r{0,2}\n|\r/).length });
  return text;
}
