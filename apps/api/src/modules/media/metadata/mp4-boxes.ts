import type { ByteReader } from './byte-reader';

export interface Box {
  type: string;
  start: number;
  /** Where its header ends. */
  body: number;
  end: number;
}

type Stretch = Pick<Box, 'body' | 'end'>;

/** The boxes in a stretch of an MP4 or a MOV, up to the first bytes that are no box. */
export async function boxesIn(file: ByteReader, { body: from, end: limit }: Stretch): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let start = from; start + 8 <= limit;) {
    const header = await file.read(start, 16);
    const [stated, type] = [header.readUInt32BE(0), header.toString('latin1', 4, 8)];
    const body = start + (stated === 1 ? 16 : 8);
    // One means that a longer size follows, and zero that the box takes all the rest.
    const size = stated === 1 ? Number(header.readBigUInt64BE(8)) : stated || limit - start;
    const end = Math.min(start + size, limit);
    if (end < body || !/^[ -~©]{4}$/.test(type)) break;
    boxes.push({ type, start, body, end });
    start = end;
  }
  return boxes;
}

/** The first box at a path such as `mdia/hdlr`. */
export async function boxAt(file: ByteReader, parent: Box, path: string): Promise<Box | undefined> {
  let box: Box | undefined = parent;
  for (const name of path.split('/')) box = box && (await boxesIn(file, box)).find(({ type }) => type === name);
  return box;
}
