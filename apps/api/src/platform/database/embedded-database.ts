import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { EmbeddedSocket } from './embedded-socket';
import { lockFolder } from './folder-lock';

export interface EmbeddedDatabase {
  createSocket: () => EmbeddedSocket;
  close: () => Promise<void>;
}

const start = (folder: string): Promise<PGlite> => PGlite.create(folder, { extensions: { pg_trgm } });

/** Made aside and then moved in, so that an interrupted first start leaves no half-made database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  await rename(draft, folder);
}

export async function openEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  await mkdir(dataDir, { recursive: true });
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) await createCluster(folder);
  const database = await start(folder);
  return {
    createSocket: () => new EmbeddedSocket(database),
    async close() {
      await database.close();
      await unlock();
    },
  };
}
