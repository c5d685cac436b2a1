import { createWriteStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { StartupError } from '@mirqat/server-runtime';
import { findArchive, listArchives, openArchive } from '../platform/backups/stored-archives';
import { openStorage } from '../platform/storage/open-storage';
import { inMegabytes, readConfig, readDestination, runToTheEnd, writeWhole } from './backup-support';

// Neither command opens the database: they are for the day when the console cannot hand a backup over.

export function listBackups(args: string[], config = readConfig()): Promise<void> {
  return runToTheEnd('listing', async () => {
    if (args.length > 0) throw new StartupError('Usage: mirqat list-backups');
    const archives = await listArchives(await openStorage(config));
    archives.sort((one, other) => one.createdAt.getTime() - other.createdAt.getTime());
    for (const { name, size } of archives) console.log(`${name}  ${inMegabytes(size)}`);
    if (archives.length === 0) console.log('The store holds no backup.');
  });
}

export function fetchBackup(args: string[], config = readConfig()): Promise<void> {
  return runToTheEnd('copy', async (signal) => {
    const [place, ...rest] = args;
    const path = readDestination(rest, 'fetch-backup NAME FILE');
    // The whole place that a restore prints will do as well as the name.
    const name = basename(place ?? '');
    const storage = await openStorage(config);
    const archive = await findArchive(storage, name);
    if (!archive) throw new StartupError(`The store holds no backup named ${name}. See mirqat list-backups.`);
    await writeWhole(path, async (draft) => {
      const bytes = await openArchive(storage, name);
      await pipeline(bytes, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }), { signal });
      return archive.size;
    });
  });
}
