import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../clock.service';
import { isDiskFull } from '../errors/outage';
import { MissingObject, type ByteRange, type FileStorage } from '../storage/file-storage';
import { Claim, isClaimed } from './claims';
import { BackupError, BACKUPS_PREFIX, readArchiveName, type BackupKind } from './format';
import { assemble, copiesIn, readOutline, type Outline } from './outline';
import { keyOfCopy, listCopies, SharedCopies } from './shared-copies';
import { writeBackup, type BackupOptions, type SiteData } from './write-backup';

export interface StoredArchive {
  name: string;
  kind: BackupKind;
  /** Of the whole archive, as it is downloaded. */
  size: number;
  createdAt: Date;
  /** An outline's, or that of a whole archive, which is how earlier releases stored them. */
  key: string;
}

/** It carries the archive's size, so that a list needs to open nothing. */
const OUTLINE_ENDING = /\.(\d+)\.outline$/;

export const isOutlined = ({ key }: StoredArchive): boolean => OUTLINE_ENDING.test(key);

/** Whatever else someone has put there is not ours to show or remove. */
export async function listArchives(storage: FileStorage): Promise<StoredArchive[]> {
  const archives: StoredArchive[] = [];
  for await (const { key, size } of storage.list(BACKUPS_PREFIX, { isShallow: true })) {
    const name = key.slice(BACKUPS_PREFIX.length).replace(OUTLINE_ENDING, '');
    const facts = readArchiveName(name);
    if (facts) archives.push({ name, key, size: Number(OUTLINE_ENDING.exec(key)?.[1] ?? size), ...facts });
  }
  return archives;
}

/** By its name, or by that of its outline. */
export async function findArchive(storage: FileStorage, name: string): Promise<StoredArchive | undefined> {
  return (await listArchives(storage)).find((stored) => stored.name === name.replace(OUTLINE_ENDING, ''));
}

/** One whole file, however it is stored. It can be read to its end even if the backup is deleted meanwhile. */
export async function openArchive(storage: FileStorage, name: string, range?: ByteRange): Promise<Readable> {
  const archive = await findArchive(storage, name);
  if (!archive) throw new MissingObject(name);
  if (!isOutlined(archive)) return storage.open(archive.key, range);
  const claim = new Claim(storage, 'using');
  // A store that is full, or may only be read, must still give its backups up.
  await claim.take().catch(() => undefined);
  const outline = await readOutline(storage, archive.key).catch(async (error: unknown) => {
    await claim.release();
    throw error;
  });
  async function* read(): AsyncGenerator<Buffer> {
    yield* assemble(storage, outline, range);
    await claim.release();
  }
  return Readable.from(read(), { objectMode: false }).once('close', () => void claim.release());
}

/** The copies that only it needed stay until the next sweep. */
export async function removeArchive(storage: FileStorage, name: string): Promise<void> {
  for (const archive of await listArchives(storage)) if (archive.name === name) await storage.remove(archive.key);
}

/** Keeps a backup in the site's own store, and gives its size. It exists once its outline does, which is written last. */
export async function storeBackup(site: SiteData, name: string, options: BackupOptions): Promise<number> {
  const { storage } = site;
  const claim = new Claim(storage, 'using');
  try {
    await claim.take();
    while (await isClaimed(storage, 'removing')) await sleep(SECOND_MS, null, { signal: options.signal });
    const copies = await SharedCopies.of(storage);
    return await storage.withScratchFolder(async (folder) => {
      const [framePath, outlinePath] = [join(folder, 'frame'), join(folder, 'outline')];
      const { size, gaps } = await writeBackup(site, framePath, options, copies);
      const outline: Outline = { size, frame: await copies.add(framePath), gaps };
      await writeFile(outlinePath, JSON.stringify(outline), { mode: 0o600 });
      const present = await listCopies(storage);
      if (!copiesIn(outline).every((digest) => present.has(digest)))
        throw new BackupError('Some of its copies were removed from the store while it was being made.');
      // A worker that was stopped between storing it and saying so has left one of the same name.
      await removeArchive(storage, name);
      await storage.put(`${BACKUPS_PREFIX}${name}.${size}.outline`, outlinePath);
      return size;
    });
  } finally {
    await claim.release();
  }
}

/** An outline that cannot be read stops it, since any copy might be that backup's. */
async function listUnneeded(storage: FileStorage): Promise<string[]> {
  const copies = await listCopies(storage);
  for (const { key } of (await listArchives(storage)).filter(isOutlined)) {
    const outline = await readOutline(storage, key).catch((error: unknown) => {
      if (error instanceof MissingObject) return null;
      throw error;
    });
    for (const digest of outline ? copiesIn(outline) : []) copies.delete(digest);
  }
  return [...copies.keys()];
}

/** Removes the copies that no backup needs. False if it must wait for a backup or a download that is under way. */
export async function sweepCopies(storage: FileStorage): Promise<boolean> {
  const claim = new Claim(storage, 'removing');
  try {
    await claim.take().catch((error: unknown) => {
      // This is what makes room, and no backup can begin without any.
      if (!isDiskFull(error)) throw error;
    });
    if (await isClaimed(storage, 'using')) return false;
    const unneeded = await listUnneeded(storage);
    // A download does not wait for a sweep, and its backup may have been deleted since it began.
    if (await isClaimed(storage, 'using')) return false;
    for (const digest of unneeded) {
      if (claim.hasLapsed) return false;
      await storage.remove(keyOfCopy(digest));
    }
    return true;
  } finally {
    await claim.release();
  }
}
