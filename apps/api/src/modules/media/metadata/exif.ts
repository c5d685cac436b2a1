import type { Blank } from './blanks';
import type { ByteReader } from './byte-reader';

const PREFIX = 'Exif\0\0';
const ORIENTATION = 0x0112;
const ENTRY_BYTES = 12;
const SEARCHED_BYTES = 64 * 1024;
/** A big-endian TIFF with one entry, the orientation, whose value is its twentieth byte. */
const ONLY_ORIENTATION = '4d4d002a00000008' + '0001' + '011200030000000100010000' + '00000000';

function orientationIn(tiff: Buffer): number {
  const isLittleEndian = tiff.toString('latin1', 0, 2) === 'II';
  const numberAt = (at: number, length: number): number =>
    at + length > tiff.length ? 0 : tiff[isLittleEndian ? 'readUIntLE' : 'readUIntBE'](at, length);
  const directory = numberAt(4, 4);
  const end = Math.min(directory + 2 + numberAt(directory, 2) * ENTRY_BYTES, tiff.length);
  for (let at = directory + 2; at < end; at += ENTRY_BYTES)
    if (numberAt(at, 2) === ORIENTATION) return numberAt(at + 8, 2);
  return 1;
}

/** Leaves of a picture's EXIF only which way up it is. */
export async function blankExif(file: ByteReader, start: number, end: number): Promise<Blank> {
  const exif = await file.read(start, Math.min(end - start, SEARCHED_BYTES));
  const prefix = exif.subarray(0, exif.toString('latin1', 0, PREFIX.length) === PREFIX ? PREFIX.length : 0);
  const tiff = Buffer.from(ONLY_ORIENTATION, 'hex');
  tiff[19] = orientationIn(exif.subarray(prefix.length));
  return { start, end, head: Buffer.concat([prefix, tiff]).subarray(0, end - start) };
}
