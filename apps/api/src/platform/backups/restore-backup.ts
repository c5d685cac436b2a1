import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueryRunner } from 'typeorm';
import type { FileStorage } from '../storage/file-storage';
import { holdsSite, inTransaction, listTables, select } from './catalogue';
import { archiveName, BackupError, BACKUPS_PREFIX, damaged, FILES_FOLDER, isArchivedKey } from './format';
import { installQueue, loadDatabase } from './load-database';
import { storeBackup } from './stored-archives';
import type { VerifiedArchive } from './verify';
import { listArchivedFiles, type SiteData } from './write-backup';

/** What one site passes to the next. Both steps are in the restore's transaction. */
export interface Handover {
  /** Sees the site that is about to be replaced, if there is one. */
  remember: (runner: QueryRunner) => Promise<void>;
  /** Sees the restored site, fully migrated. */
  apply: (runner: QueryRunner) => Promise<void>;
}

export interface RestoreOptions {
  handover: Handover;
  signal: AbortSignal;
  keepsCopy: boolean;
  /** Told the copy's key before anything is replaced. */
  onCopy: (key: string) => void;
}

/** Long enough for the connections of a site that has just stopped to close. */
const ATTEMPTS = 5;
const PAUSE_MS = 200;

/** The embedded database lists only the one session, and its folder's lock keeps a second process out. */
async function assertAlone(runner: QueryRunner): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Sessions are otherwise listed as they were when the transaction first looked.
    await runner.query('SELECT pg_stat_clear_snapshot()');
    // Other roles are left alone: a hosted database has monitors that never disconnect.
    const others = await select(
      runner,
      `SELECT pid FROM pg_stat_activity
       WHERE datname = current_database() AND pid <> pg_backend_pid()
         AND coalesce(backend_type, 'client backend') = 'client backend'
         AND (usename = session_user OR usesysid = (SELECT relowner FROM pg_class WHERE oid = to_regclass('migrations')))`,
    );
    if (others.length === 0) return;
    await sleep(PAUSE_MS);
  }
  throw new BackupError('A site is running on this database. Stop every API, worker and other client, then restore.');
}

/** Says whether there is a site to replace. */
async function inspect(runner: QueryRunner): Promise<boolean> {
  await assertAlone(runner);
  if (await holdsSite(runner)) return true;
  if ((await listTables(runner)).length === 0) return false;
  throw new BackupError('The database holds tables that are not a Mirqat site. Restore into an empty database.');
}

async function keepCopy(site: SiteData, { signal, onCopy }: RestoreOptions): Promise<void> {
  const name = archiveName('before-restore', new Date());
  await storeBackup(site, name, { signal }).catch((error: unknown) => {
    signal.throwIfAborted();
    const reason = (error as Error).message.replace(/\.$/, '');
    throw new BackupError(`Cannot keep a copy of the present site: ${reason}. To go on without one, add --no-copy.`);
  });
  onCopy(BACKUPS_PREFIX + name);
}

/** Stores the archive's files beside those that are there, and gives the keys that it does not have. */
async function addFiles(storage: FileStorage, { reader }: VerifiedArchive, signal: AbortSignal): Promise<Set<string>> {
  const others = new Set<string>();
  for await (const { key } of listArchivedFiles(storage)) others.add(key);
  const added: string[] = [];
  try {
    await reader.walk(signal, async ({ name, bytes }) => {
      if (!name.startsWith(FILES_FOLDER)) return;
      const key = name.slice(FILES_FOLDER.length);
      // The archive was verified, but the file may have been written to since.
      if (!isArchivedKey(key)) throw damaged('it changed while it was being read');
      if (!others.delete(key)) added.push(key);
      await storage.withScratchFolder(async (folder) => {
        const path = join(folder, 'file');
        await pipeline(bytes, createWriteStream(path));
        await storage.put(key, path);
      });
    });
    return others;
  } catch (error) {
    // If the store is what failed, they stay. The old site does not know of them.
    await (async () => {
      for (const key of added) await storage.remove(key);
    })().catch(() => undefined);
    throw error;
  }
}

/**
 * Replaces a stopped site with a verified archive, and gives the tables and columns that it left out.
 *
 * One commit turns the old site into the new. Until then files are only added, which the old site does not notice,
 * because a key is never reused for other bytes. The old site's files are removed after it.
 */
export async function restoreBackup(
  site: SiteData,
  archive: VerifiedArchive,
  options: RestoreOptions,
): Promise<string[]> {
  const { dataSource, storage } = site;
  const { signal, handover } = options;
  const withRunner = <Result>(work: (runner: QueryRunner) => Promise<Result>): Promise<Result> => {
    const runner = dataSource.createQueryRunner();
    return work(runner).finally(() => runner.release());
  };
  const hasSite = await withRunner(inspect);
  const isCopied = hasSite && options.keepsCopy;
  if (isCopied) await keepCopy(site, options);
  await withRunner(installQueue);
  const { skipped, replaced } = await withRunner((runner) =>
    inTransaction(runner, 'READ COMMITTED', async () => {
      // A site that starts from here on waits for this lock, and then opens whichever database is left.
      await runner.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
      await assertAlone(runner);
      if (hasSite) await handover.remember(runner);
      const leftOut = await loadDatabase(runner, archive, signal);
      await handover.apply(runner);
      return { skipped: leftOut, replaced: await addFiles(storage, archive, signal) };
    }),
  );
  // Without a copy these are the only ones, such as the uploads made since the backup by a site that lost its database.
  if (isCopied) {
    try {
      for (const key of replaced) await storage.remove(key);
    } catch (error) {
      throw new BackupError(`The backup is restored, but some of the old files remain: ${(error as Error).message}.`);
    }
  }
  return skipped;
}
