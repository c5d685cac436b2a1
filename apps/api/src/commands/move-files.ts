import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../platform';
import { FolderStorage } from '../platform/storage/folder-storage';
import { openStorage } from '../platform/storage/open-storage';

type StorageSettings = Pick<Config, 'dataDir' | 's3'>;

export const hasUnmovedFiles = ({ s3, dataDir }: StorageSettings): boolean =>
  s3 !== null && existsSync(join(dataDir, 'files'));

/** For a site that has just been given an S3 store. It can be run again after an interruption. */
export async function moveFilesToStore(config: StorageSettings): Promise<void> {
  if (!hasUnmovedFiles(config)) return;
  const folder = join(config.dataDir, 'files');
  const [local, store] = [new FolderStorage(config.dataDir), await openStorage(config)];
  const stored = new Set<string>();
  for await (const { key } of store.list('')) stored.add(key);
  let count = 0;
  for await (const { key } of local.list('')) {
    if (!stored.has(key)) await local.withLocalCopy(key, (path) => store.put(key, path));
    count++;
  }
  // Set aside, or a later run would bring back files that have since been deleted.
  const aside = `${folder}.moved-${Date.now()}`;
  await rename(folder, aside);
  console.log(`Copied the data folder's files (${count}) into the store. ${aside} can now be deleted.`);
}
