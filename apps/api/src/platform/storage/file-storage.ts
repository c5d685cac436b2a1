import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where the bytes of files live. Keys are made by the API, never taken from a user. */
export abstract class FileStorage {
  /** Stores a copy of a local file. */
  abstract put(key: string, localPath: string): Promise<void>;
  abstract open(key: string, range?: ByteRange): Promise<Readable>;
  /** Does nothing if the key is already gone. */
  abstract remove(key: string): Promise<void>;
}
