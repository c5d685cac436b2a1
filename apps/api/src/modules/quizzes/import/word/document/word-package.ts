import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { MEGABYTE } from '@mirqat/domain';
import { openPromise, type Entry } from 'yauzl';
import { wordErrors } from '../word.errors';
import { childrenOf, readElements } from './elements';

const MAX_PARTS = 20_000;
const MAX_UNPACKED_BYTES = 160 * MEGABYTE;
const MAX_XML_BYTES = 60 * MEGABYTE;
const READ_PART = /\.(xml|rels|png|jpe?g|jfif|gif|webp)$/i;

export interface Relation {
  type: string;
  /** A path in the zip, or the address of something outside it, which is never opened. */
  target: string;
  bytes?: Buffer;
}

export interface WordPackage {
  body: Buffer;
  /** What the body refers to, by id. */
  relations: Map<string | undefined, Relation>;
}

/** Null if the zip has no Word document in it. */
async function unpack(path: string): Promise<Map<string, Buffer> | null> {
  const zip = await openPromise(path, { autoClose: false }).catch(() => null);
  if (!zip) return null;
  try {
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) if (entries.push(entry) > MAX_PARTS) break;
    if (!entries.some(({ fileName }) => fileName.startsWith('word/'))) return null;
    const wanted = entries.filter(({ fileName }) => READ_PART.test(fileName));
    // yauzl stops an entry that unpacks to more than it declares, so the declared sizes can be trusted.
    const sizeOf = (some: Entry[]): number =>
      some.reduce((sum, entry) => sum + Math.max(entry.uncompressedSize, entry.compressedSize), 0);
    const xml = wanted.filter(({ fileName }) => /\.(xml|rels)$/i.test(fileName));
    if (entries.length > MAX_PARTS || sizeOf(wanted) > MAX_UNPACKED_BYTES || sizeOf(xml) > MAX_XML_BYTES)
      throw wordErrors.WORD_TOO_LARGE();
    const parts = new Map<string, Buffer>();
    for (const entry of wanted) {
      // Filled in place, since gathering the pieces first would hold each part twice.
      const bytes = Buffer.alloc(entry.uncompressedSize);
      let filled = 0;
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>)
        filled += chunk.copy(bytes, filled);
      if (crc32(bytes) !== entry.crc32) throw wordErrors.WORD_DAMAGED();
      parts.set(entry.fileName, bytes);
    }
    return parts;
  } finally {
    zip.close();
  }
}

async function relationsOf(parts: Map<string, Buffer>, source: string): Promise<WordPackage['relations']> {
  const { dir, base } = posix.parse(source);
  const root = await readElements(parts.get(posix.join(dir, '_rels', `${base}.rels`)));
  return new Map(
    childrenOf(root, 'Relationship').map(({ attributes: { Id, Type = '', Target = '', TargetMode } }) => {
      const type = posix.basename(Type);
      if (TargetMode === 'External') return [Id, { type, target: Target }];
      const target = posix.resolve('/', dir, Target).slice(1);
      return [Id, { type, target, bytes: parts.get(target) }];
    }),
  );
}

export const partOfType = (relations: WordPackage['relations'], wanted: string): Relation | undefined =>
  [...relations.values()].find(({ type }) => type === wanted);

/** Null for any file but a docx. */
export async function openWordPackage(path: string): Promise<WordPackage | null> {
  const parts = await unpack(path);
  if (!parts) return null;
  const main = partOfType(await relationsOf(parts, ''), 'officeDocument');
  if (!main?.bytes) return null;
  return { body: main.bytes, relations: await relationsOf(parts, main.target) };
}
