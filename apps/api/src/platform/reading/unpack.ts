import { inflateRawSync } from 'node:zlib';
import { MEGABYTE } from '@mirqat/domain';
import type { Unzipped } from 'fflate';
import { readingErrors } from './reading.errors';

const MAX_UNPACKED_BYTES = 40 * MEGABYTE;
const MAX_PARTS = 2000;

const [DIRECTORY_END, ZIP64_DIRECTORY_END, DIRECTORY_ENTRY] = ['PK\x05\x06', 'PK\x06\x06', 'PK\x01\x02'];
/** In place of a number that Zip64 keeps elsewhere. */
const ELSEWHERE = 0xffffffff;
const ZIP64_EXTRA = 1;

interface Part {
  name: string;
  isDeflated: boolean;
  packed: Buffer;
}

function directoryStart(zip: Buffer): number {
  const start = zip.readUInt32LE(zip.lastIndexOf(DIRECTORY_END) + 16);
  return start === ELSEWHERE ? zip.readUInt32LE(zip.lastIndexOf(ZIP64_DIRECTORY_END) + 48) : start;
}

/** An entry's unpacked size, packed size and place. No upload is large enough to need more than 32 bits of each. */
function figuresOf(entry: Buffer, extra: Buffer): number[] {
  let at = 0;
  while (at < extra.length && extra.readUInt16LE(at) !== ZIP64_EXTRA) at += 4 + extra.readUInt16LE(at + 2);
  let moved = 0;
  return [24, 20, 42]
    .map((field) => entry.readUInt32LE(field))
    .map((figure) => (figure === ELSEWHERE ? extra.readUInt32LE(at + 4 + 8 * moved++) : figure));
}

/** A damaged zip makes a read fall outside it, which throws. */
function* partsOf(zip: Buffer): Generator<Part> {
  let entry = zip.subarray(directoryStart(zip));
  while (entry.toString('latin1', 0, 4) === DIRECTORY_ENTRY) {
    const nameEnd = 46 + entry.readUInt16LE(28);
    const extraEnd = nameEnd + entry.readUInt16LE(30);
    const [, size = 0, place = 0] = figuresOf(entry, entry.subarray(nameEnd, extraEnd));
    const start = place + 30 + zip.readUInt16LE(place + 26) + zip.readUInt16LE(place + 28);
    const packed = zip.subarray(start, start + size);
    yield { name: entry.toString('utf8', 46, nameEnd), isDeflated: entry.readUInt16LE(10) !== 0, packed };
    entry = entry.subarray(extraEnd + entry.readUInt16LE(32));
  }
}

function inflateWithin(room: number, packed: Buffer): Buffer {
  try {
    return inflateRawSync(packed, { maxOutputLength: room + 1 });
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? readingErrors.SPREADSHEET_TOO_LARGE() : error;
  }
}

/** A workbook's XML parts. fflate would believe the sizes that the zip declares, and work through gigabytes if they lie. */
export function unpackXml(zip: Buffer): Unzipped {
  const unpacked: Unzipped = {};
  let [count, room] = [0, MAX_UNPACKED_BYTES];
  for (const { name, isDeflated, packed } of partsOf(zip)) {
    if (++count > MAX_PARTS) throw readingErrors.SPREADSHEET_TOO_LARGE();
    if (!/\.(xml|rels)$/.test(name)) continue;
    const bytes = isDeflated ? inflateWithin(room, packed) : packed;
    // Entries can share their packed bytes, so those count too when they give less than they take.
    room -= Math.max(bytes.length, packed.length);
    if (room < 0) throw readingErrors.SPREADSHEET_TOO_LARGE();
    unpacked[name] = new Uint8Array(bytes);
  }
  return unpacked;
}
