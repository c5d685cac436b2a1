/**
 * A stretch of a file to overwrite: with `head`, then with zeros. Nothing moves, so the file keeps its size, and every
 * offset in it stays right.
 */
export interface Blank {
  start: number;
  /** Not included. */
  end: number;
  head?: Buffer;
}

/** In the file's order, and with none inside another, so that no byte is written twice. */
export function inOrder(blanks: Blank[]): Blank[] {
  const ordered: Blank[] = [];
  for (const blank of blanks.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const last = ordered.at(-1);
    if (last && blank.start < last.end) last.end = Math.max(last.end, blank.end);
    else ordered.push({ ...blank });
  }
  return ordered;
}

/** Passes on a file's bytes from `offset`, overwriting them on the way. The blanks must be `inOrder`. */
export async function* withBlanks(bytes: AsyncIterable<Buffer>, blanks: Blank[], offset = 0): AsyncGenerator<Buffer> {
  let [position, next] = [offset, 0];
  for await (const chunk of bytes) {
    const chunkEnd = position + chunk.length;
    for (let blank = blanks[next]; blank && blank.start < chunkEnd; blank = blanks[++next]) {
      const [from, to] = [Math.max(blank.start, position), Math.min(blank.end, chunkEnd)];
      if (from < to) {
        chunk.fill(0, from - position, to - position);
        blank.head?.subarray(from - blank.start, to - blank.start).copy(chunk, from - position);
      }
      if (blank.end > chunkEnd) break;
    }
    position = chunkEnd;
    yield chunk;
  }
}
