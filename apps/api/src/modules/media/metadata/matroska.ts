import type { Blank } from './blanks';
import type { ByteReader } from './byte-reader';

interface Element {
  id: number;
  start: number;
  body: number;
  end: number;
}

const [SEGMENT, CLUSTER, INFO, TAGS, TAG, SIMPLE_TAG, TAG_NAME] = [
  0x18538067, 0x1f43b675, 0x1549a966, 0x1254c367, 0x7373, 0x67c8, 0x45a3,
];
const [TRACKS, TRACK, TRACK_NAME] = [0x1654ae6b, 0xae, 0x536e];
const [ATTACHMENTS, TITLE, DATE, CHECKSUM, VOID] = [0x1941a469, 0x7ba9, 0x4461, 0xbf, 0xec];
/** What a program writes about its own work. */
const HARMLESS_TAGS = /^(ENCODER|DURATION|BPS|NUMBER_OF_|_STATISTICS_|ALPHA_MODE)/i;
/** The elements that may hold metadata, by their depth. */
const HOLDERS = [[SEGMENT], [INFO, TRACKS, TAGS], [TRACK, TAG]];

/** A number's first byte tells its length, by its leading zeros. */
const lengthOf = (firstByte = 0): number => Math.clz32(firstByte) - 23;

async function elementsIn(file: ByteReader, parent: Pick<Element, 'body' | 'end'>): Promise<Element[]> {
  const elements: Element[] = [];
  for (let start = parent.body; start < parent.end;) {
    const header = await file.read(start, 12);
    const idLength = lengthOf(header[0]);
    const sizeLength = lengthOf(header[idLength]);
    if (idLength > 4 || sizeLength > 8) break;
    const [id, body] = [header.readUIntBE(0, idLength), start + idLength + sizeLength];
    const allOnes = (1n << BigInt(7 * sizeLength)) - 1n;
    const size = BigInt(`0x${header.toString('hex', idLength, idLength + sizeLength)}`) & allOnes;
    // A recording states no sizes. Tags come before its frames, which are not searched.
    if (size === allOnes && id === CLUSTER) break;
    const end = Math.min(body + Number(size), parent.end);
    if (end < body) break;
    elements.push({ id, start, body, end });
    start = end;
  }
  return elements;
}

function asVoid({ start, end }: Element): Blank {
  if (end - start < 9) return { start, end, head: Buffer.from([VOID, 0x80 + end - start - 2]) };
  const head = Buffer.from([VOID, 1, 0, 0, 0, 0, 0, 0, 0]);
  head.writeUIntBE(end - start - head.length, 3, 6);
  return { start, end, head };
}

async function isPrivate(file: ByteReader, element: Element): Promise<boolean> {
  if (element.id !== SIMPLE_TAG) return [ATTACHMENTS, TITLE, DATE, TRACK_NAME].includes(element.id);
  const name = (await elementsIn(file, element)).find(({ id }) => id === TAG_NAME);
  return !name || !HARMLESS_TAGS.test(await file.text(name.body, 16));
}

async function metadataIn(file: ByteReader, parent: Pick<Element, 'body' | 'end'>, depth: number): Promise<Blank[]> {
  const found: Blank[][] = [];
  const elements = await elementsIn(file, parent);
  for (const element of elements) {
    if (HOLDERS[depth]?.includes(element.id)) found.push(await metadataIn(file, element, depth + 1));
    else if (await isPrivate(file, element)) found.push([asVoid(element)]);
  }
  const blanks = found.flat();
  return blanks.length > 0 ? blanks.concat(elements.filter(({ id }) => id === CHECKSUM).map(asVoid)) : [];
}

/** Of an MKV or a WebM. */
export const matroskaMetadata = (file: ByteReader): Promise<Blank[]> =>
  metadataIn(file, { body: 0, end: file.size }, 0);
