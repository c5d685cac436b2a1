import { MEGABYTE } from '@mirqat/domain';
import { z } from 'zod';

/** What an archive holds is described in docs/operator/backups.md. Every release must go on reading every earlier format. */
export const FORMAT = 1;

export const HEADER_PART = 'backup.json';
export const CONTENTS_PART = 'database/contents.json';
export const ROWS_FOLDER = 'database/rows/';
export const FILES_FOLDER = 'files/';
export const CHECKSUMS_FOLDER = 'checksums/';

/** A list of checksums follows each run of this many parts, so that neither side holds them all. */
export const PARTS_PER_LIST = 1000;
/** For any part but a file, since those are read whole. */
export const LARGEST_PART_BYTES = 128 * MEGABYTE;

/** Where the store keeps finished archives. */
export const BACKUPS_PREFIX = 'backups/';
const UNARCHIVED_PREFIXES = [BACKUPS_PREFIX, 'resumable/'];

/** The queue's rows travel as if they were a table of this name. */
export const JOBS_TABLE = 'pgboss.job';

/** The archive cannot be made or used, for a reason that its message gives in one line. */
export class BackupError extends Error {}

export const damaged = (reason: string): BackupError => new BackupError(`The backup is damaged: ${reason}.`);

export const headerSchema = z.object({ format: z.int().positive() });

export const contentsSchema = z.object({
  /** The moment of the snapshot. */
  takenAt: z.iso.datetime(),
  /** In the order in which they were applied. */
  migrations: z.array(z.string()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string().regex(/^-?\d+$/), isCalled: z.boolean() })),
  queues: z.array(z.object({ name: z.string().regex(/^[\w-]+$/), policy: z.string() })),
});
export type Contents = z.infer<typeof contentsSchema>;

/** Whether a key belongs in a backup. One that could climb out of a folder never does. */
export function isArchivedKey(key: string): boolean {
  const isPlain = !/[\p{Cc}\\:]/u.test(key) && key.split('/').every((name) => !/^[. ]*$/.test(name));
  return isPlain && !UNARCHIVED_PREFIXES.some((prefix) => `${key}/`.toLowerCase().startsWith(prefix));
}

export const serial = (count: number): string => String(count).padStart(6, '0');

/** The table is given by its place in the contents, which makes any name safe. */
export const rowsPartName = (table: number, chunk: number): string =>
  `${ROWS_FOLDER}${serial(table)}-${serial(chunk)}.json.gz`;

export function tableOfPart(name: string): number | null {
  const place = /^database\/rows\/(\d+)-\d+\.json\.gz$/.exec(name)?.[1];
  return place ? Number(place) : null;
}

/** As `sha256sum` writes it. */
export const checksumLine = (digest: string, name: string): string => `${digest}  ${name}\n`;

export const SEAL_BYTES = 512;
export const SEAL_MARK = 'mirqat-backup sha256 ';

/** One block after the end of the tar, which `tar` ignores. It covers the headers and padding too. */
export const sealOf = (digest: string): Buffer => Buffer.from(`${(SEAL_MARK + digest).padEnd(SEAL_BYTES - 1)}\n`);

export const BACKUP_KINDS = ['scheduled', 'manual', 'before-restore'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

/** A stored archive's name says when and why it was made, so the list survives the loss of the database. */
export const archiveName = (kind: BackupKind, moment: Date): string =>
  `mirqat-${moment.toISOString().replace(/[:.]/g, '-')}-${kind}.tar`;

export function readArchiveName(name: string): { kind: BackupKind; createdAt: Date } | null {
  const [, hour, minute, second, millisecond, why] =
    /^mirqat-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-([a-z-]+)\.tar$/.exec(name) ?? [];
  const kind = BACKUP_KINDS.find((known) => known === why);
  const createdAt = new Date(`${[hour, minute, second].join(':')}.${millisecond ?? ''}Z`);
  return kind && !Number.isNaN(createdAt.getTime()) ? { kind, createdAt } : null;
}
