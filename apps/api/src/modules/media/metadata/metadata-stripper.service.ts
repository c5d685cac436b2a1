import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MoreThan, Not } from 'typeorm';
import {
  DatabaseService,
  FileStorage,
  isDiskFull,
  JobsService,
  JobType,
  MINUTE_MS,
  outageBehind,
  Transactional,
  type ByteRange,
} from '../../../platform';
import { StoredFile } from '../media.entities';
import { newStorageKey, REMOVE_FILE_BYTES } from '../storage-keys';
import { withBlanks, type Blank } from './blanks';
import { ByteReader } from './byte-reader';
import { findMetadata } from './find-metadata';

const STRIP_STORED_FILES = new JobType('strip-stored-files', '* * * * *', 60 * MINUTE_MS);
/** No further file is begun after this long, which leaves the last one the rest of the job's time. */
const SWEEP_MS = 10 * MINUTE_MS;
const REMEMBERED_BLANKS = 200_000;

const writeBlanked = (bytes: Readable, blanks: Blank[], path: string, signal?: AbortSignal): Promise<void> =>
  pipeline(bytes, (source: Readable) => withBlanks(source, blanks), createWriteStream(path), { signal });

/** Takes the position and other metadata out of videos and attached pictures, and leaves their content as it is. */
@Injectable()
export class MetadataStripperService implements OnModuleInit {
  private readonly logger = new Logger(MetadataStripperService.name);
  /** By storage key, since a player asks for one file many times. */
  private readonly found = new LRUCache<string, Blank[]>({
    maxSize: REMEMBERED_BLANKS,
    sizeCalculation: ({ length }) => length + 1,
  });

  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(STRIP_STORED_FILES, (_payload, stopping) => this.stripStored(stopping));
  }

  /** Gives the path of what to store: a stripped copy in `folder`, or the upload itself if it has nothing to hide. */
  async stripUpload(path: string, mimeType: string, folder: string): Promise<string> {
    const reader = new ByteReader((await stat(path)).size, (range) => createReadStream(path, range));
    const blanks = await findMetadata(reader, mimeType);
    if (blanks.length === 0) return path;
    const copy = join(folder, 'stripped');
    await writeBlanked(createReadStream(path), blanks, copy);
    return copy;
  }

  /** A stored file's bytes. One that the job has not reached yet is stripped on its way out. */
  async open(file: StoredFile, range?: ByteRange): Promise<Readable> {
    const blanks = file.isStripped ? [] : await this.metadataOf(file);
    const bytes = await this.storage.open(file.storageKey, range);
    if (blanks.length === 0) return bytes;
    return Readable.from(withBlanks(bytes, blanks, range?.start), { objectMode: false }).once('close', () =>
      bytes.destroy(),
    );
  }

  /** Goes through the files that were stored with their metadata, or restored from a backup of that time. */
  async stripStored(stopping: AbortSignal): Promise<void> {
    const deadline = performance.now() + SWEEP_MS;
    for (let lastId = 0; !stopping.aborted && performance.now() < deadline;) {
      const file = await this.database.tx.findOne(StoredFile, {
        where: { isStripped: false, id: MoreThan(lastId), state: Not('converting'), size: MoreThan(0) },
        order: { id: 'ASC' },
      });
      if (!file) return;
      lastId = file.id;
      await this.strip(file, stopping).catch((error: unknown) => {
        if (stopping.aborted || isDiskFull(error) || outageBehind(error)) throw error;
        this.logger.warn({ err: error, fileId: file.id }, 'A stored file could not be stripped of its metadata');
      });
    }
  }

  private async metadataOf({ storageKey, size, mimeType }: StoredFile): Promise<Blank[]> {
    const reader = new ByteReader(size, (range) => this.storage.open(storageKey, range));
    const blanks = this.found.get(storageKey) ?? (await findMetadata(reader, mimeType));
    this.found.set(storageKey, blanks);
    return blanks;
  }

  private async strip(file: StoredFile, stopping: AbortSignal): Promise<void> {
    const blanks = await this.metadataOf(file);
    if (blanks.length === 0) {
      await this.database.tx.update(StoredFile, { id: file.id }, { isStripped: true });
      return;
    }
    // New bytes always get a new key, because a backup copies each key only once.
    const storageKey = newStorageKey();
    await this.storage.withScratchFolder(async (folder) => {
      const copy = join(folder, 'stripped');
      await writeBlanked(await this.storage.open(file.storageKey), blanks, copy, stopping);
      await this.storage.put(storageKey, copy);
    });
    await this.switchKey(file, storageKey);
  }

  /** Not if the file has gone meanwhile, another worker was quicker, or ffmpeg is reading the old bytes. */
  @Transactional()
  private async switchKey({ id, storageKey: oldKey }: StoredFile, storageKey: string): Promise<void> {
    const switched = await this.database.kysely
      .updateTable('files')
      .set((eb) => ({ storageKey, partsKey: eb.fn.coalesce('partsKey', 'storageKey'), isStripped: true }))
      .where((eb) => eb.and({ id, storageKey: oldKey }))
      .where('state', '<>', 'converting')
      .where('size', '>', 0)
      .returning('id')
      .executeTakeFirst();
    await this.jobs.enqueue(REMOVE_FILE_BYTES, { storageKey: switched ? oldKey : storageKey });
  }
}
