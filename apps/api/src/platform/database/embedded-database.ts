import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { flush, moveIntoPlace } from '@mirqat/server-runtime';
import { EmbeddedSocket } from './embedded-socket';
import { FlushingFolder } from './flushing-folder';
import { lockFolder } from './folder-lock';

export interface EmbeddedDatabase {
  createSocket: () => EmbeddedSocket;
  close: () => Promise<void>;
}

const extensions = { pg_trgm };

/** `-F` switches flushing off, and the log's usual `fdatasync` does nothing in PGlite. */
const startParams = [...PGlite.defaultStartParams.filter((name) => name !== '-F'), '-c', 'wal_sync_method=fsync'];

const FLUSHES_AT_ONCE = 64;

/** Made aside and then moved in, so that an interrupted first start leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { extensions })).close();
  // A thousand small files. The disk takes those that are flushed together in one write.
  const paths = (await readdir(draft, { recursive: true })).map((name) => join(draft, name));
  while (paths.length > 0) await Promise.all(paths.splice(0, FLUSHES_AT_ONCE).map(flush));
  await moveIntoPlace(draft, folder);
}

export async function openEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  if (await mkdir(dataDir, { recursive: true })) await flush(dirname(dataDir));
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) await createCluster(folder);
  const database = await PGlite.create({ fs: new FlushingFolder(folder), extensions, startParams });
  return {
    createSocket: () => new EmbeddedSocket(database),
    async close() {
      await database.close();
      await unlock();
    },
  };
}
