import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { OnModuleInit } from '@nestjs/common';
import { DAY_MS } from '../clock.service';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredObject {
  key: string;
  size: number;
}

/** The headers that a signed address answers with. */
export interface Presentation {
  contentType: string;
  contentDisposition: string | undefined;
}

/** No bytes are stored under the key. */
export class MissingObject extends Error {}

/** Where uploads arrive and conversions work. It is local to a process, whatever the store. */
export const scratchFolderOf = (dataDir: string): string => join(dataDir, 'incoming');

/** Where the bytes of files live. Keys are made by the API, never taken from a user. */
export abstract class FileStorage implements OnModuleInit {
  constructor(protected readonly dataDir: string) {}

  async onModuleInit(): Promise<void> {
    const scratch = scratchFolderOf(this.dataDir);
    await mkdir(scratch, { recursive: true });
    // A crash strands the uploads that were arriving. Recent ones may belong to another process that is still running.
    for (const path of (await readdir(scratch)).map((name) => join(scratch, name))) {
      const file = await stat(path).catch(() => null);
      if (file && Date.now() - file.mtimeMs > DAY_MS) await rm(path, { recursive: true, force: true });
    }
  }

  /** Lends an empty local folder, and removes it afterwards. */
  async withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    await mkdir(scratchFolderOf(this.dataDir), { recursive: true });
    const folder = await mkdtemp(join(scratchFolderOf(this.dataDir), 'work-'));
    try {
      return await work(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Stores a copy of a local file, which must not be written to afterwards. It appears whole or not at all. */
  abstract put(key: string, localPath: string): Promise<void>;
  /** Rejects with `MissingObject` if the key is gone. */
  abstract open(key: string, range?: ByteRange): Promise<Readable>;
  /** Lends the bytes as a local file, for a program that must seek in them. */
  abstract withLocalCopy<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result>;
  /** Does nothing if the key is already gone. */
  abstract remove(key: string): Promise<void>;
  /** Everything under a prefix that is empty or ends in a slash, in no set order. Shallow, it skips the folders in it. */
  abstract list(prefix: string, options?: { isShallow: boolean }): AsyncIterable<StoredObject>;
  /** A short-lived address at which a browser can read the bytes from the store itself; null if it has none. */
  abstract signedUrl(key: string, presentation: Presentation): Promise<string | null>;
}
