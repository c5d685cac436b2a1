import type { Blank } from './blanks';
import type { ByteReader } from './byte-reader';
import { blankExif } from './exif';

/** XMP in a WebP and in an AVI; a camera's date and its own notes; a track's name. */
const PRIVATE_CHUNKS = ['XMP ', '_PMX', 'IDIT', 'strd', 'strn'];
const HEADER_LISTS = ['hdrl', 'strl', 'INFO'];
const FRAME_LISTS = ['movi', 'odml'];
const ENCODER_NAME = 'ISFT';
const DEEPEST_LIST = 3;

async function metadataIn(file: ByteReader, from: number, limit: number, lists: string[]): Promise<Blank[]> {
  const found: Blank[][] = [];
  for (let start = from; start + 8 <= limit;) {
    const header = await file.read(start, 12);
    const [name, size] = [header.toString('latin1', 0, 4), header.readUInt32LE(4)];
    const [body, end] = [start + 8, Math.min(start + 8 + size, limit)];
    const list = name === 'LIST' ? header.toString('latin1', 8, 12) : null;
    const isTag = PRIVATE_CHUNKS.includes(name) || (lists.includes('INFO') && name !== ENCODER_NAME);
    if (name === 'EXIF') found.push([await blankExif(file, body, end)]);
    else if (list && HEADER_LISTS.includes(list) && lists.length < DEEPEST_LIST)
      found.push(await metadataIn(file, body + 4, end, [...lists, list]));
    else if (list ? !FRAME_LISTS.includes(list) : isTag)
      found.push([{ start, end, head: Buffer.concat([Buffer.from('JUNK'), header.subarray(4, 8)]) }]);
    start = end + (size % 2);
  }
  return found.flat();
}

/** Of an AVI or a WebP. */
export const riffMetadata = (file: ByteReader): Promise<Blank[]> => metadataIn(file, 12, file.size, []);
