import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where the bytes of files live. Keys are made by the API, never taken from a user. */
export abstract class FileStorage {
  /** Stores a copy of a local file, which must not be written to afterwards. */
  abstract put(key: string, localPath: string): Promise<void>;
  abstract open(key: string, range?: ByteRange): Promise<Readable>;
  /** Lends the bytes as a local file, for a program that must seek in them. */
  abstract withLocalCopy<Result>(key: string, work: (path: string) => Promise<Result>): Promise<Result>;
  /** Lends an empty local folder, and removes it afterwards. */
  abstract withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result>;
  /** Does nothing if the key is already gone. */
  abstract remove(key: string): Promise<void>;
}
