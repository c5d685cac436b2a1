import { buffer, json } from 'node:stream/consumers';
import { MEGABYTE } from '@mirqat/domain';
import { z } from 'zod';
import { MissingObject, type ByteRange, type FileStorage } from '../storage/file-storage';
import { damaged } from './format';
import { keyOfCopy } from './shared-copies';

const digest = z.string().regex(/^[0-9a-f]{64}$/);

const outlineSchema = z.object({
  /** Of the whole archive. */
  size: z.int().positive(),
  /** The archive without the bytes of its files: headers, tables, checksums and the seal. */
  frame: digest,
  /** Where the files go, in order. */
  gaps: z.array(z.object({ offset: z.int().nonnegative(), size: z.int().positive(), digest })),
});

/** How to put a stored archive together again, byte for byte, from shared copies. */
export type Outline = z.infer<typeof outlineSchema>;
export type Gap = Outline['gaps'][number];

export const copiesIn = ({ frame, gaps }: Outline): string[] => [frame, ...gaps.map((gap) => gap.digest)];

export async function readOutline(storage: FileStorage, key: string): Promise<Outline> {
  const bytes = await storage.open(key);
  try {
    return outlineSchema.parse(await json(bytes));
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof z.ZodError ? damaged(`${key} cannot be read`) : error;
  }
}

/** A run of one copy's bytes. `end` is past the last. */
interface Piece {
  digest: string;
  start: number;
  end: number;
}

function* piecesOf({ size, frame, gaps }: Outline): Generator<Piece> {
  let [inArchive, inFrame] = [0, 0];
  for (const gap of gaps) {
    yield { digest: frame, start: inFrame, end: (inFrame += gap.offset - inArchive) };
    yield { digest: gap.digest, start: 0, end: gap.size };
    inArchive = gap.offset + gap.size;
  }
  yield { digest: frame, start: inFrame, end: inFrame + size - inArchive };
}

function* piecesIn(outline: Outline, range: ByteRange): Generator<Piece> {
  let offset = 0;
  for (const { digest, start, end } of piecesOf(outline)) {
    const [from, to] = [Math.max(range.start - offset, 0), Math.min(range.end + 1 - offset, end - start)];
    if (from < to) yield { digest, start: start + from, end: start + to };
    offset += end - start;
  }
}

async function* readPiece(storage: FileStorage, { digest, start, end }: Piece): AsyncGenerator<Buffer> {
  const bytes = await storage.open(keyOfCopy(digest), { start, end: end - 1 }).catch((error: unknown) => {
    throw error instanceof MissingObject ? damaged(`the store lacks ${keyOfCopy(digest)}`) : error;
  });
  let count = 0;
  for await (const chunk of bytes as AsyncIterable<Buffer>) {
    count += chunk.length;
    yield chunk;
  }
  if (count !== end - start) throw damaged(`${keyOfCopy(digest)} has been cut short`);
}

/** The bytes of the whole archive, or of a range of it. */
export async function* assemble(storage: FileStorage, outline: Outline, range?: ByteRange): AsyncGenerator<Buffer> {
  const frameSize = outline.gaps.reduce((rest, { size }) => rest - size, outline.size);
  // A header lies between each two files, and must not cost a call to the store of its own.
  let ahead: { start: number; end: number; bytes: Buffer } | undefined;
  for (const piece of piecesIn(outline, range ?? { start: 0, end: outline.size - 1 })) {
    const { digest, start, end } = piece;
    if (digest !== outline.frame || end - start > MEGABYTE) {
      yield* readPiece(storage, piece);
      continue;
    }
    if (!ahead || end > ahead.end) {
      const window = { digest, start, end: Math.min(start + MEGABYTE, frameSize) };
      ahead = { ...window, bytes: await buffer(readPiece(storage, window)) };
    }
    yield ahead.bytes.subarray(start - ahead.start, end - ahead.start);
  }
}
