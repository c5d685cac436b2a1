import { constants, createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { flush } from '@mirqat/server-runtime';
import type { FileStorage } from './file-storage';

/** The bytes so far of files that arrive in pieces, each under a code that the API made. */
export abstract class UnfinishedFiles {
  /** Keeps what arrives, even if the source then breaks. Writing the same bytes again changes nothing. */
  abstract write(code: string, offset: number, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  /** How many bytes there are from the start, with no gap. */
  abstract received(code: string): Promise<number>;
  abstract withLocalCopy<Result>(code: string, work: (path: string) => Promise<Result>): Promise<Result>;
  abstract remove(code: string): Promise<void>;
  abstract codes(): Promise<string[]>;
}

/** For one machine: each is a file that grows, and that the folder store later takes over without a copy. */
export class GrowingFiles extends UnfinishedFiles {
  constructor(private readonly folder: string) {
    super();
  }

  async write(code: string, offset: number, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    if (await mkdir(this.folder, { recursive: true })) await flush(dirname(this.folder));
    // Written at its place and not appended, in case an earlier try wrote it and was never confirmed.
    const file = await open(join(this.folder, code), constants.O_WRONLY | constants.O_CREAT);
    // Its sender is told that it has arrived, and a recording's piece is then kept nowhere else.
    await pipeline(bytes, file.createWriteStream({ start: offset, flush: true })).finally(() => flush(this.folder));
  }

  async received(code: string): Promise<number> {
    return (await stat(join(this.folder, code)).catch(() => null))?.size ?? 0;
  }

  withLocalCopy<Result>(code: string, work: (path: string) => Promise<Result>): Promise<Result> {
    return work(join(this.folder, code));
  }

  remove(code: string): Promise<void> {
    return rm(join(this.folder, code), { force: true });
  }

  codes(): Promise<string[]> {
    return readdir(this.folder).catch(() => []);
  }
}

const PREFIX = 'resumable/';

interface Piece {
  key: string;
  start: number;
  end: number;
}

/**
 * For replicas: each piece is an object named by its place and length. Two replicas that both take a piece, as they do
 * when a client gives up on one and resumes on the other, then need no lock: pieces may overlap, but never change.
 */
export class StoredPieces extends UnfinishedFiles {
  constructor(private readonly storage: FileStorage) {
    super();
  }

  write(code: string, offset: number, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    return this.storage.withScratchFolder(async (folder) => {
      const path = join(folder, 'piece');
      try {
        await pipeline(bytes, createWriteStream(path));
      } finally {
        const size = (await stat(path).catch(() => null))?.size;
        if (size) await this.storage.put(`${PREFIX}${code}/${offset}-${size}`, path);
      }
    });
  }

  async received(code: string): Promise<number> {
    return (await this.chain(code)).at(-1)?.end ?? 0;
  }

  withLocalCopy<Result>(code: string, work: (path: string) => Promise<Result>): Promise<Result> {
    return this.storage.withScratchFolder(async (folder) => {
      const whole = new GrowingFiles(folder);
      for (const { key, start } of await this.chain(code)) await whole.write(code, start, await this.storage.open(key));
      return whole.withLocalCopy(code, work);
    });
  }

  async remove(code: string): Promise<void> {
    for (const { key } of await this.pieces(code)) await this.storage.remove(key);
  }

  async codes(): Promise<string[]> {
    const codes = new Set<string>();
    for await (const { key } of this.storage.list(PREFIX)) codes.add(key.slice(PREFIX.length, key.lastIndexOf('/')));
    return [...codes];
  }

  private async pieces(code: string): Promise<Piece[]> {
    const pieces: Piece[] = [];
    for await (const { key, size } of this.storage.list(`${PREFIX}${code}/`)) {
      const start = Number.parseInt(key.slice(key.lastIndexOf('/') + 1));
      pieces.push({ key, start, end: start + size });
    }
    return pieces;
  }

  /** The pieces that cover the file from its start, each reaching further than the last. */
  private async chain(code: string): Promise<Piece[]> {
    const chain: Piece[] = [];
    for (const piece of (await this.pieces(code)).sort((one, other) => one.start - other.start)) {
      const covered = chain.at(-1)?.end ?? 0;
      if (piece.start <= covered && piece.end > covered) chain.push(piece);
    }
    return chain;
  }
}
