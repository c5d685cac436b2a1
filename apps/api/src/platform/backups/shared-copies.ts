import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { MissingObject, type FileStorage, type StoredObject } from '../storage/file-storage';
import { BACKUPS_PREFIX } from './format';

const PREFIX = `${BACKUPS_PREFIX}copies/`;

type Bytes = AsyncIterable<Uint8Array>;

export const keyOfCopy = (digest: string): string => `${PREFIX}${digest.slice(0, 2)}/${digest}`;

/** Sizes by checksum. Whatever else someone has put there is left out. */
export async function listCopies(storage: FileStorage): Promise<Map<string, number>> {
  const copies = new Map<string, number>();
  for await (const { key, size } of storage.list(PREFIX)) {
    const digest = /[0-9a-f]{64}$/.exec(key)?.[0];
    if (digest && key === keyOfCopy(digest)) copies.set(digest, size);
  }
  return copies;
}

async function digestOf(bytes: Bytes): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of bytes) hash.update(chunk);
  return hash.digest('hex');
}

async function* savingTo(path: string, bytes: Bytes): AsyncGenerator<Uint8Array> {
  const file = await open(path, 'wx', 0o600);
  try {
    for await (const chunk of bytes) {
      await file.appendFile(chunk);
      yield chunk;
    }
  } finally {
    await file.close();
  }
}

/**
 * The one copy of each file that all stored backups share, named by its checksum. It is a real copy and not a second
 * name, so that damage to an upload does not reach the backups. Use it under a claim.
 */
export class SharedCopies {
  private readonly sizes: Set<number>;
  private readonly sound = new Set<string>();

  private constructor(
    private readonly storage: FileStorage,
    private readonly copies: Map<string, number>,
  ) {
    this.sizes = new Set(copies.values());
  }

  static async of(storage: FileStorage): Promise<SharedCopies> {
    return new SharedCopies(storage, await listCopies(storage));
  }

  /** Certainly new, which is known without reading it. */
  isNew({ size }: StoredObject): boolean {
    return !this.sizes.has(size);
  }

  /** Passes a file's bytes to `read`, which gives their checksum, and makes sure of a sound copy under it. */
  async keep(file: StoredObject, bytes: Bytes, read: (bytes: Bytes) => Promise<string>): Promise<void> {
    // Saved as it is read, since it may be deleted before it could be read again.
    if (this.isNew(file)) {
      await this.save(bytes, read);
      return;
    }
    const digest = await read(bytes);
    if (await this.isSound(digest)) return;
    const saved = await this.save(await this.storage.open(file.key), digestOf);
    if (saved !== digest) throw new Error(`${file.key} changed while it was being copied`);
  }

  /** Gives the checksum of a local file. */
  async add(path: string): Promise<string> {
    const digest = await digestOf((await open(path)).createReadStream());
    await this.storage.put(keyOfCopy(digest), path);
    return digest;
  }

  private save(bytes: Bytes, read: (bytes: Bytes) => Promise<string>): Promise<string> {
    return this.storage.withScratchFolder(async (folder) => {
      const path = join(folder, 'copy');
      const digest = await read(savingTo(path, bytes));
      if (!this.sound.has(digest)) await this.storage.put(keyOfCopy(digest), path);
      this.sound.add(digest);
      return digest;
    });
  }

  /** Read whole each time: every backup leans on this one copy, and replacing a damaged one mends them all. */
  private async isSound(digest: string): Promise<boolean> {
    if (this.sound.has(digest)) return true;
    if (!this.copies.has(digest)) return false;
    try {
      if ((await digestOf(await this.storage.open(keyOfCopy(digest)))) !== digest) return false;
    } catch (error) {
      if (error instanceof MissingObject || (error as NodeJS.ErrnoException).code === 'EIO') return false;
      throw error;
    }
    this.sound.add(digest);
    return true;
  }
}
