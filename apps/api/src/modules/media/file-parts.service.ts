import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { DatabaseService, FileStorage, JobsService, outageBehind, type ServedFile } from '../../platform';
import { StoredFile } from './media.entities';
import { mediaErrors } from './media.errors';
import { newStorageKey, REMOVE_FILE_BYTES } from './storage-keys';

export const PLAYABLE_PART = 'video.mp4';
export const SOUND_PART = 'sound.m4a';
export const POSTER_PART = 'poster.jpg';
export const PLAYLIST_PART = 'master.m3u8';

const MIME_TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.jpg': 'image/jpeg',
  '.m3u8': 'application/vnd.apple.mpegurl',
  '.m4a': 'audio/mp4',
  '.mp4': 'video/mp4',
  '.ts': 'video/mp2t',
  '.webp': 'image/webp',
};

export const partKey = ({ storageKey, partsKey }: StoredFile, name: string): string =>
  `${partsKey ?? storageKey}.${name}`;

/** Parts that were made again have other bytes at the same address. */
function versionOf({ code, partsKey }: StoredFile, name: string): string {
  return `${partsKey ? createHash('sha256').update(partsKey).digest('base64url') : code}-${name}`;
}

/** What is made from a file and lives as long as it does: an image's sizes; a video's poster, MP4 and ladder; a sound's M4A. */
@Injectable()
export class FilePartsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly jobs: JobsService,
  ) {}

  /** Stores everything in a folder as parts of the file, and gives their sizes. Call outside a transaction. */
  keep(file: StoredFile, folder: string): Promise<Record<string, number>> {
    return this.put(file, folder, async (sizes) => {
      const kept = await this.database.kysely
        .updateTable('files')
        .set((eb) => ({ parts: eb('parts', '||', sizes) }))
        .where('id', '=', file.id)
        .returning('id')
        .execute();
      // The file was deleted while its parts were being made.
      if (kept.length === 0) throw mediaErrors.FILE_NOT_FOUND();
    });
  }

  /** Like `keep`, but the folder takes the place of all the file's parts, which are served until it is stored whole. */
  async replace(file: StoredFile, folder: string): Promise<void> {
    // New bytes always get a new key, because a backup copies each key only once.
    const partsKey = Object.keys(file.parts).length > 0 ? newStorageKey() : file.partsKey;
    await this.put({ ...file, partsKey }, folder, (parts) =>
      this.database.transaction(async () => {
        const { id } = file;
        const old = await this.database.tx.findOne(StoredFile, { where: { id }, lock: { mode: 'pessimistic_write' } });
        if (!old) throw mediaErrors.FILE_NOT_FOUND();
        await this.database.tx.update(StoredFile, { id }, { parts, partsKey });
        if (old.partsKey === partsKey) return;
        for (const name of Object.keys(old.parts))
          await this.jobs.enqueue(REMOVE_FILE_BYTES, { storageKey: partKey(old, name) });
      }),
    );
  }

  /** Checks nothing: whoever may read a file may read its parts. */
  serve(file: StoredFile | null, name: string): ServedFile {
    const size = file && Object.hasOwn(file.parts, name) ? file.parts[name] : undefined;
    if (!file || size === undefined) throw mediaErrors.FILE_NOT_FOUND();
    return {
      version: versionOf(file, name),
      name,
      mimeType: MIME_TYPES[extname(name)] ?? 'application/octet-stream',
      size,
      isPublic: false,
      open: (range) => this.storage.open(partKey(file, name), range),
      signedUrl: (presentation) => this.storage.signedUrl(partKey(file, name), presentation),
    };
  }

  private async put(
    file: StoredFile,
    folder: string,
    record: (sizes: Record<string, number>) => Promise<void>,
  ): Promise<Record<string, number>> {
    const sizes: Record<string, number> = {};
    try {
      for (const name of await readdir(folder)) {
        sizes[name] = (await stat(join(folder, name))).size;
        await this.storage.put(partKey(file, name), join(folder, name));
      }
      await record(sizes);
      return sizes;
    } catch (error) {
      // During an outage the row may name them after all, or another replica may have made the same parts.
      if (!outageBehind(error)) for (const name of Object.keys(sizes)) await this.storage.remove(partKey(file, name));
      throw error;
    }
  }
}
