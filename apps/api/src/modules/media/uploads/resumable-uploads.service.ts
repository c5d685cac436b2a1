import { createReadStream } from 'node:fs';
import { GIGABYTE, RESUMABLE_LIMIT_BYTES } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LessThan } from 'typeorm';
import {
  ApiError,
  ClockService,
  DatabaseService,
  DAY_MS,
  isCode,
  JobsService,
  JobType,
  paginate,
  Page,
  Transactional,
  UnfinishedFiles,
  unguessableCode,
  type PageQuery,
  type ReceivedFile,
} from '../../../platform';
import { ResumableUpload, type StoredFile } from '../media.entities';
import { mediaErrors } from '../media.errors';
import type { UnfinishedUploadResponse } from '../media.responses';
import { MediaService, storableName } from '../media.service';
import { recordingKindOf } from '../sound/inspect-sound';
import { StorageQuotaService } from './storage-quota.service';

export const RESUMABLE_PATH = '/api/teacher/resumable-uploads';

const REMOVE_ABANDONED_UPLOADS = new JobType('remove-abandoned-uploads', '17 * * * *');
const KEPT_FOR_MS = DAY_MS;

type Announcement = Pick<ResumableUpload, 'code' | 'ownerId' | 'originalName' | 'fingerprint' | 'size'> & {
  isGrowing?: boolean;
};

function refuseTooLarge(size: number): void {
  if (size > RESUMABLE_LIMIT_BYTES) throw mediaErrors.VIDEO_TOO_LARGE({ gigabytes: RESUMABLE_LIMIT_BYTES / GIGABYTE });
}

/** Videos and sounds that arrive in pieces. A row holds the quota, and the length of the bytes so far is the offset. */
@Injectable()
export class ResumableUploadsService implements OnModuleInit {
  private readonly finishing = new Map<string, Promise<StoredFile>>();

  constructor(
    private readonly unfinished: UnfinishedFiles,
    private readonly database: DatabaseService,
    private readonly media: MediaService,
    private readonly quota: StorageQuotaService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMOVE_ABANDONED_UPLOADS, () => this.removeAbandoned());
  }

  @Transactional()
  async reserve({ originalName, fingerprint, ...upload }: Announcement): Promise<void> {
    refuseTooLarge(upload.size);
    await this.quota.claim(upload.ownerId, upload.size);
    await this.database.tx.insert(ResumableUpload, {
      ...upload,
      originalName: storableName(originalName),
      fingerprint: fingerprint && storableName(fingerprint),
      touchedAt: this.clock.now(),
    });
  }

  /** For a video whose length is not known yet. Gives its code. */
  async startGrowing(ownerId: number, originalName: string): Promise<string> {
    const code = unguessableCode();
    await this.reserve({ code, ownerId, originalName, fingerprint: null, size: 0, isGrowing: true });
    return code;
  }

  /** A piece that has already arrived changes nothing. Call outside a transaction: it waits on the file store. */
  async grow(ownerId: number, code: string, offset: number, piece: ReceivedFile): Promise<void> {
    const { size } = await this.getOwned(ownerId, code);
    if (offset + piece.size <= size) return;
    if (offset !== size) throw mediaErrors.UPLOAD_OFFSET_WRONG();
    refuseTooLarge(size + piece.size);
    // Asked before the bytes are kept, and again when they are counted.
    await this.database.transaction(() => this.quota.claim(ownerId, piece.size));
    await this.unfinished.write(code, offset, createReadStream(piece.path));
    await this.database.transaction(async () => {
      await this.quota.claim(ownerId, piece.size);
      const grown = { size: size + piece.size, touchedAt: this.clock.now() };
      await this.database.tx.update(ResumableUpload, { code, size }, grown);
    });
  }

  /** Takes the next bytes of an upload whose length is known, and gives the new offset. */
  async receive(code: string, offset: number, bytes: AsyncIterable<Uint8Array>): Promise<number> {
    await this.unfinished.write(code, offset, bytes);
    return this.receivedBytes(code);
  }

  receivedBytes(code: string): Promise<number> {
    return this.unfinished.received(code);
  }

  async find(code: string): Promise<ResumableUpload | null> {
    return isCode(code) ? this.database.tx.findOneBy(ResumableUpload, { code }) : null;
  }

  /** Anyone else's looks missing. */
  async getOwned(ownerId: number, code: string): Promise<ResumableUpload> {
    const upload = await this.find(code);
    if (upload?.ownerId !== ownerId) throw mediaErrors.UPLOAD_NOT_FOUND();
    return upload;
  }

  async findFinished(ownerId: number, code: string): Promise<StoredFile | null> {
    const file = await this.media.findByCode(code);
    return file?.ownerId === ownerId ? file : null;
  }

  async touch(code: string): Promise<void> {
    await this.database.tx.update(ResumableUpload, { code }, { touchedAt: this.clock.now() });
  }

  async list(ownerId: number, query: PageQuery): Promise<Page<UnfinishedUploadResponse>> {
    const uploads = this.database.kysely
      .selectFrom('resumableUploads')
      .selectAll()
      .where('ownerId', '=', ownerId)
      .where('isGrowing', '=', false)
      .orderBy('touchedAt', 'desc')
      .orderBy('code');
    const { items, total } = await paginate(uploads, query);
    const described = items.map(async ({ code, originalName, fingerprint, size, touchedAt }) => ({
      code,
      url: `${RESUMABLE_PATH}/${code}`,
      originalName,
      fingerprint,
      size,
      receivedBytes: await this.receivedBytes(code),
      expiresAt: new Date(touchedAt.getTime() + KEPT_FOR_MS),
    }));
    return new Page(await Promise.all(described), total);
  }

  /** Turns the whole upload into a file. Asking again, as a client must when the answer was lost, gives the same one. */
  finish(ownerId: number, code: string): Promise<StoredFile> {
    const key = `${ownerId}/${code}`;
    const finishing = this.finishing.get(key) ?? this.store(ownerId, code).finally(() => this.finishing.delete(key));
    this.finishing.set(key, finishing);
    return finishing;
  }

  async remove(code: string): Promise<void> {
    await this.unfinished.remove(code);
    await this.database.tx.delete(ResumableUpload, { code });
  }

  async removeAbandoned(): Promise<void> {
    const touchedAt = LessThan(new Date(this.clock.now().getTime() - KEPT_FOR_MS));
    for (const { code } of await this.database.tx.findBy(ResumableUpload, { touchedAt })) await this.remove(code);
    // Left by a crash, or by a piece that was still arriving when its upload ended.
    for (const code of await this.unfinished.codes()) if (!(await this.find(code))) await this.unfinished.remove(code);
  }

  private async store(ownerId: number, code: string): Promise<StoredFile> {
    const file =
      (await this.findFinished(ownerId, code)) ??
      (await this.assemble(ownerId, code).catch(async (error: unknown) => {
        // Another replica may have finished it meanwhile, and taken the pieces away.
        const finished = await this.findFinished(ownerId, code);
        if (!finished) throw error;
        return finished;
      }));
    await this.remove(code);
    return file;
  }

  private async assemble(ownerId: number, code: string): Promise<StoredFile> {
    const { size, originalName, fingerprint } = await this.getOwned(ownerId, code);
    if ((await this.receivedBytes(code)) < size) throw mediaErrors.UPLOAD_UNFINISHED();
    try {
      return await this.unfinished.withLocalCopy(code, async (path) => {
        const received = { path, size, originalName };
        return this.media.store(ownerId, await recordingKindOf(received), received, { resumedCode: code, fingerprint });
      });
    } catch (error) {
      // A refusal is final. After a fault of ours the bytes are kept, for another try.
      if (error instanceof ApiError) await this.remove(code);
      throw error;
    }
  }
}
