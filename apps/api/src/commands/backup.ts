import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '@mirqat/server-runtime';
import type { Config } from '../platform';
import { holdsSite } from '../platform/backups/catalogue';
import { writeBackup } from '../platform/backups/write-backup';
import { connect, type Connection } from '../platform/database/connection';
import { openStorage } from '../platform/storage/open-storage';
import { schema } from '../schema';
import { readConfig, readDestination, runToTheEnd, writeWhole } from './backup-support';
import { hasUnmovedFiles } from './move-files';

async function connectToSite(config: Config): Promise<Connection> {
  if (config.databaseUrl) return connect(config, schema);
  if (!existsSync(join(config.dataDir, 'database')))
    throw new StartupError(`There is no site in ${config.dataDir} to back up. Check DATA_DIR and DATABASE_URL.`);
  return connect(config, schema).catch((error: unknown) => {
    // The folder's lock is all that refuses this way.
    if (!(error instanceof StartupError)) throw error;
    throw new StartupError(
      'A running site holds the embedded database. Use the console (Settings, Backups), or stop the site first.',
    );
  });
}

/** It does not migrate: the backup taken before an upgrade must be one that the old release can restore. */
export function backup(args: string[], config = readConfig()): Promise<void> {
  return runToTheEnd('backup', async (signal) => {
    const path = readDestination(args, 'backup FILE');
    // It would look whole, and hold none of them.
    if (hasUnmovedFiles(config))
      throw new StartupError(
        'The data folder has files that are not in the store yet. Run mirqat migrate, or back up without S3_ENDPOINT and S3_BUCKET.',
      );
    const { dataSource, close } = await connectToSite(config);
    try {
      const runner = dataSource.createQueryRunner();
      if (!(await holdsSite(runner).finally(() => runner.release())))
        throw new StartupError('The database holds no site to back up. Check DATA_DIR and DATABASE_URL.');
      const storage = await openStorage(config);
      await writeWhole(path, async (draft) => (await writeBackup({ dataSource, storage }, draft, { signal })).size);
    } finally {
      await close();
    }
  });
}
