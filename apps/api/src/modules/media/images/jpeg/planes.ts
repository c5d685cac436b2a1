import { setImmediate as nextTurn } from 'node:timers/promises';
import { BitReader, BitWriter } from './bits';
import { bytesOf, isFrameHeader, JPEG_END, JPEG_START, MARKERS, type Segment } from './segments';

const BLOCKS_A_TURN = 20_000;
const LONGEST_CODE = 16;
/** Each plane has two at most in a camera's or an editor's file, and the standard allows fourteen. */
const MOST_SHARED_SCANS = 14;

/** Each symbol by its code, written after a one so that codes of different lengths differ. */
type HuffmanTable = Map<number, number>;

interface Coding {
  blocks: number;
  restartInterval: number;
  tables: Map<number, HuffmanTable>;
}

function readTables(body: Buffer, tables: Coding['tables']): void {
  for (let at = 0; at < body.length;) {
    const table: HuffmanTable = new Map();
    tables.set(body.readUInt8(at), table);
    const counts = body.subarray(at + 1, (at += 1 + LONGEST_CODE));
    let code = 1;
    for (const count of counts) {
      code <<= 1;
      for (let left = count; left > 0; left--) table.set(code++, body.readUInt8(at++));
    }
  }
}

/** Copies a Huffman code, and gives its symbol. */
function copySymbol(reader: BitReader, writer: BitWriter, table: HuffmanTable | undefined): number {
  for (let code = 1; code < 1 << LONGEST_CODE;) {
    code = (code << 1) | writer.add(reader.next());
    const symbol = table?.get(code);
    if (symbol !== undefined) return symbol;
  }
  throw new Error('The JPEG has an unknown code');
}

/** Deals out a scan that takes a block from each plane in turn. Such a scan holds only the blocks' averages. */
async function dealOut({ body, coded }: Segment, { blocks, restartInterval, tables }: Coding): Promise<Segment[]> {
  const reader = new BitReader(coded);
  const progression = body.subarray(-3);
  const isRefinement = progression.readUInt8(2) >> 4 !== 0;
  const planes = Array.from({ length: body.readUInt8(0) }, (_, index) => ({
    selector: body.subarray(1 + 2 * index, 3 + 2 * index),
    table: tables.get(body.readUInt8(2 + 2 * index) >> 4),
    // At worst every byte needs a zero after it.
    writer: new BitWriter(2 * coded.length + 2),
  }));
  for (let block = 0; block < blocks; block++) {
    if (block % BLOCKS_A_TURN === 0) await nextTurn();
    const isRestart = block > 0 && block % restartInterval === 0;
    if (isRestart) reader.restart();
    for (const { table, writer } of planes) {
      if (isRestart) writer.restart();
      for (let bits = isRefinement ? 1 : copySymbol(reader, writer, table); bits > 0; bits--) writer.add(reader.next());
    }
  }
  return planes.map(({ selector, writer }) => ({
    marker: MARKERS.scan,
    body: Buffer.concat([Buffer.from([1]), selector, progression]),
    coded: Buffer.from(writer.finish()),
  }));
}

/**
 * Rewrites a progressive JPEG whose planes are all of full size as one grey JPEG for each, without decoding a pixel
 * (ITU-T T.81, annex G).
 */
export async function splitPlanes(segments: Segment[], { body: frame }: Segment): Promise<Buffer[]> {
  const blocks = Math.ceil(frame.readUInt16BE(1) / 8) * Math.ceil(frame.readUInt16BE(3) / 8);
  const coding: Coding = { blocks, restartInterval: Infinity, tables: new Map() };
  const isShared = ({ marker, body }: Segment): boolean => marker === MARKERS.scan && body[0] !== 1;
  if (segments.filter(isShared).length > MOST_SHARED_SCANS) throw new Error('The JPEG has too many scans');
  const apart: Segment[] = [];
  for (const segment of segments) {
    if (segment.marker === MARKERS.huffmanTables) readTables(segment.body, coding.tables);
    if (segment.marker === MARKERS.restartInterval) coding.restartInterval = segment.body.readUInt16BE() || Infinity;
    apart.push(...(isShared(segment) ? await dealOut(segment, coding) : [segment]));
  }
  return Array.from({ length: frame.readUInt8(5) }, (_, index) => {
    const plane = frame.subarray(6 + 3 * index, 9 + 3 * index);
    const greyFrame = Buffer.concat([frame.subarray(0, 5), Buffer.from([1]), plane]);
    const own = apart
      .filter(({ marker, body }) => marker !== MARKERS.scan || body[1] === plane[0])
      .map((segment) => (isFrameHeader(segment) ? { ...segment, body: greyFrame } : segment));
    return Buffer.concat([JPEG_START, ...own.flatMap(bytesOf), JPEG_END]);
  });
}
