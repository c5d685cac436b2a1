import { join } from 'node:path';
import type { Config } from '../config';
import type { FileStorage } from './file-storage';
import { FolderStorage } from './folder-storage';
import { GrowingFiles, StoredPieces, type UnfinishedFiles } from './unfinished-files';

type StorageSettings = Pick<Config, 'dataDir' | 's3'>;

/** The configured store. The S3 client is large, so only a site that uses it loads it. */
export async function openStorage({ dataDir, s3 }: StorageSettings): Promise<FileStorage> {
  return s3 ? new (await import('./s3-storage')).S3Storage(dataDir, s3) : new FolderStorage(dataDir);
}

export function openUnfinishedFiles({ dataDir, s3 }: StorageSettings, storage: FileStorage): UnfinishedFiles {
  return s3 ? new StoredPieces(storage) : new GrowingFiles(join(dataDir, 'resumable'));
}
