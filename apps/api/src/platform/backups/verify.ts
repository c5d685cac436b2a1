import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { z } from 'zod';
import { quoted, readWhole, type ArchiveReader, type Part, type Place } from './archive-reader';
import {
  BackupError,
  CONTENTS_PART,
  contentsSchema,
  damaged,
  FILES_FOLDER,
  FORMAT,
  HEADER_PART,
  headerSchema,
  isArchivedKey,
  LARGEST_PART_BYTES,
  tableOfPart,
  type Contents,
} from './format';

export interface VerifiedArchive {
  reader: ArchiveReader;
  contents: Contents;
  /** `table` is a place in the contents. */
  chunks: (Place & { table: number })[];
  rows: number;
  files: number;
}

export async function unpackRows(packed: Buffer): Promise<string> {
  return (await promisify(gunzip)(packed, { maxOutputLength: LARGEST_PART_BYTES })).toString();
}

async function readJson<Value>(part: Part, schema: z.ZodType<Value>): Promise<Value> {
  const content = await readWhole(part);
  try {
    return schema.parse(JSON.parse(content.toString()));
  } catch {
    throw damaged(`${quoted(part.name)} cannot be read`);
  }
}

async function countRows(part: Part, width: number): Promise<number> {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === width && row.every((value) => value === null || typeof value === 'string');
  const rows = await unpackRows(await readWhole(part))
    .then((json): unknown => JSON.parse(json))
    .catch(() => null);
  if (!Array.isArray(rows) || !rows.every(isRow)) throw damaged(`${quoted(part.name)} cannot be read`);
  return rows.length;
}

const tooNew = (sign: string): BackupError =>
  new BackupError(`The backup was made by a newer release of Mirqat (${sign}). Upgrade, then restore it.`);

/** Reads all of an archive and writes nothing. It resolves only if this release can restore it. */
export async function verifyArchive(
  reader: ArchiveReader,
  knownMigrations: string[],
  signal: AbortSignal,
): Promise<VerifiedArchive> {
  const names = new Set<string>();
  const found: Omit<VerifiedArchive, 'reader' | 'contents'> & { contents?: Contents } = {
    chunks: [],
    rows: 0,
    files: 0,
  };
  await reader.walk(signal, async (part) => {
    const { name, offset, size } = part;
    if (names.size === 0 && name !== HEADER_PART) throw damaged(`it does not begin with ${HEADER_PART}`);
    if (names.has(name)) throw damaged(`${quoted(name)} appears twice`);
    names.add(name);
    const table = tableOfPart(name);
    const columns = table === null ? undefined : found.contents?.tables[table]?.columns;
    if (name === HEADER_PART) {
      const { format } = await readJson(part, headerSchema);
      if (format > FORMAT) throw tooNew(`format ${format}`);
    } else if (name === CONTENTS_PART) {
      found.contents = await readJson(part, contentsSchema);
    } else if (table !== null && columns) {
      found.rows += await countRows(part, columns.length);
      found.chunks.push({ table, offset, size });
    } else if (name.startsWith(FILES_FOLDER) && isArchivedKey(name.slice(FILES_FOLDER.length))) {
      found.files++;
    } else throw damaged(`${quoted(name)} does not belong in a backup`);
  });
  const { contents } = found;
  if (!contents) throw damaged('it holds no database');
  const unknown = contents.migrations.find((name) => !knownMigrations.includes(name));
  if (unknown !== undefined) throw tooNew(`migration ${quoted(unknown)}`);
  return { ...found, contents, reader };
}
