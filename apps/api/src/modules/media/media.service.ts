import { stat } from 'node:fs/promises';
import { isRecording, searchDocument, type UploadKind } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import {
  ClockService,
  DatabaseService,
  FileStorage,
  isAmong,
  isCode,
  JobsService,
  matchesSearch,
  outageBehind,
  paginate,
  Transactional,
  unguessableCode,
  type ColumnsOf,
  type Page,
  type ReceivedFile,
  type SearchQuery,
  type ServedFile,
} from '../../platform';
import { downloadName, PDF, PLAIN_TEXT } from './uploads/file-formats';
import { fileTypeOf } from './uploads/file-type-of';
import { FilePartsService, partKey, PLAYABLE_PART, SOUND_PART } from './file-parts.service';
import { inspectFile } from './uploads/inspect-file';
import { LESSON_RECORDING_PURPOSES, ResumableUpload, StoredFile } from './media.entities';
import { mediaErrors } from './media.errors';
import { MetadataStripperService } from './metadata/metadata-stripper.service';
import { newStorageKey, REMOVE_FILE_BYTES } from './storage-keys';
import { StorageQuotaService } from './uploads/storage-quota.service';
import { VideoConverterService } from './video/video-converter.service';
import { VideoConversionsService } from './video/video-conversions.service';

const MAX_NAME_LENGTH = 200;

export const storableName = (name: string): string => name.slice(-MAX_NAME_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, '');

interface StoreOptions {
  /** The resumable upload that the file completes. The file takes over its code and its share of the quota. */
  resumedCode?: string;
  fingerprint?: string | null;
  /** Leaves an MP4 that already plays without a poster or a ladder. */
  skipsConversion?: boolean;
  /** A picture that is swept away if no text holds it. */
  isForText?: boolean;
  /** A further check of the stored size. It runs while the owner's other uploads wait. */
  admit?: (bytes: number) => Promise<void>;
}

type NewFile = Partial<StoredFile> & Pick<StoredFile, 'code' | 'ownerId' | 'size'>;

@Injectable()
export class MediaService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly parts: FilePartsService,
    private readonly stripper: MetadataStripperService,
    private readonly quota: StorageQuotaService,
    private readonly conversions: VideoConversionsService,
    private readonly converter: VideoConverterService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMOVE_FILE_BYTES, ({ storageKey }) => this.storage.remove(storageKey));
  }

  /** Call outside a transaction: it waits on the file store. */
  async store(
    ownerId: number,
    kind: UploadKind,
    received: ReceivedFile | null,
    { resumedCode, fingerprint = null, skipsConversion = false, isForText = false, admit }: StoreOptions = {},
  ): Promise<StoredFile> {
    if (!received?.size) throw mediaErrors.FILE_MISSING();
    const isConverted = isRecording(kind) && !skipsConversion && (await this.conversions.isAvailable());
    const converter = isConverted ? this.converter : null;
    return this.storage.withScratchFolder(async (scratchFolder) => {
      const named = { ...received, originalName: storableName(received.originalName) };
      const inspected = await inspectFile(named, kind, { scratchFolder, converter });
      const { path: accepted, originalName, ...facts } = inspected;
      // An image has just been written afresh. A sound that is a material keeps its tags, which name its reciter.
      const isLeftAlone = kind === 'image' || (kind !== 'audio' && facts.mimeType.startsWith('audio/'));
      const path = isLeftAlone ? accepted : await this.stripper.stripUpload(accepted, facts.mimeType, scratchFolder);
      const fresh = unguessableCode();
      const storageKey = newStorageKey(fresh);
      const file: NewFile = {
        ...facts,
        code: resumedCode ?? fresh,
        storageKey,
        isStripped: true,
        ownerId,
        kind,
        fingerprint,
        originalName: storableName(originalName),
        searchName: searchDocument(storableName(originalName)),
        size: (await stat(path)).size,
        state: isConverted ? 'waiting' : 'ready',
        idleSince: isForText ? this.clock.now() : null,
        createdAt: this.clock.now(),
      };
      await this.storage.put(storageKey, path);
      try {
        return await this.record(file, resumedCode !== undefined, admit);
      } catch (error) {
        // If the database went away during the commit, the row may be there after all.
        if (!outageBehind(error)) await this.storage.remove(storageKey);
        throw error;
      }
    });
  }

  /** Stores a document that must be a PDF. Whether it opens is for the browser to tell. */
  async storePdf(ownerId: number, received: ReceivedFile | null): Promise<StoredFile> {
    if (received?.size && (await fileTypeOf(received)) !== PDF) throw mediaErrors.NOT_A_PDF();
    return this.store(ownerId, 'document', received);
  }

  /** The bytes go only once the row's removal has committed. */
  @Transactional()
  async discard({ id }: Pick<StoredFile, 'id'>): Promise<void> {
    // Read under a lock, for the parts that were made since the caller read it.
    const file = await this.database.tx.findOne(StoredFile, { where: { id }, lock: { mode: 'pessimistic_write' } });
    if (!file) return;
    await this.database.tx.delete(StoredFile, { id });
    for (const storageKey of [file.storageKey, ...Object.keys(file.parts).map((name) => partKey(file, name))])
      await this.jobs.enqueue(REMOVE_FILE_BYTES, { storageKey });
  }

  async setRetired({ id }: StoredFile, isRetired: boolean): Promise<void> {
    await this.database.tx.update(StoredFile, { id, isRetired: !isRetired }, { isRetired });
  }

  /** Discards the chosen files that nothing uses. The database leaves out the used ones, which may be very many. */
  async discardUnused(isChosen: (eb: ColumnsOf<'files'>) => Expression<SqlBool>): Promise<void> {
    const unused = await this.database.kysely
      .selectFrom('files')
      .select('id')
      .where(isChosen)
      .where((eb) => eb.not(eb.exists(eb.selectFrom('fileUses').select('fileId').whereRef('fileId', '=', 'files.id'))))
      .execute();
    for (const file of unused) await this.discard(file);
  }

  async findByCode(code: string): Promise<StoredFile | null> {
    return isCode(code) ? this.database.tx.findOneBy(StoredFile, { code }) : null;
  }

  async getOwned(ownerId: number, id: number): Promise<StoredFile> {
    const file = await this.database.tx.findOneBy(StoredFile, { id, ownerId, isRetired: false });
    if (!file) throw mediaErrors.FILE_NOT_FOUND();
    return file;
  }

  async list(
    ownerId: number,
    kinds: UploadKind[],
    query: SearchQuery & { fingerprint?: string },
  ): Promise<Page<StoredFile>> {
    const { fingerprint } = query;
    const files = this.database.kysely
      .selectFrom('files')
      .select('id')
      .where((eb) => eb.and({ ownerId, isRetired: false, ...(fingerprint && { fingerprint }) }))
      .where((eb) => isAmong(eb.ref('kind'), kinds))
      .where((eb) => {
        const asVoice = eb
          .selectFrom('fileUses')
          .select('fileId')
          .whereRef('fileId', '=', 'files.id')
          .where('purpose', 'not in', LESSON_RECORDING_PURPOSES);
        // A voice note has no use until its marking is sent, and is known until then by waiting to be swept.
        return eb.or([eb('kind', '<>', 'audio'), eb('idleSince', 'is', null).and(eb.not(eb.exists(asVoice)))]);
      })
      .where((eb) => matchesSearch(eb.ref('searchName'), query.q))
      .orderBy('id', 'desc');
    return this.database.loadPage(StoredFile, await paginate(files, query));
  }

  /** Checks nothing: the module that uses the file decides who may read it. A converted video or sound is served as its MP4. */
  serve(file: StoredFile | null, isPublic = false): ServedFile {
    const converted = [PLAYABLE_PART, SOUND_PART].find((part) => file && part in file.parts);
    return converted ? this.parts.serve(file, converted) : { ...this.serveOriginal(file), isPublic };
  }

  serveOriginal(file: StoredFile | null): ServedFile {
    // Release 0.1.0 deleted the bytes of a video that it could not convert, and kept its row with a size of 0.
    if (!file?.size) throw mediaErrors.FILE_NOT_FOUND();
    const { code, kind, originalName, mimeType, size, storageKey, isStripped } = file;
    return {
      // Stored captions may be rewritten under the same address.
      version: file.kind === 'caption' ? storageKey : code,
      name: downloadName(originalName, mimeType),
      // Text may be a page or a script, in any encoding. Called plain text, `Dockerfile` could be saved with `.txt`.
      mimeType: mimeType === PLAIN_TEXT ? 'application/octet-stream' : mimeType,
      size,
      isPublic: false,
      isDownload: kind !== 'image' && !isRecording(kind),
      open: (range) => this.stripper.open(file, range),
      signedUrl: isStripped ? (presentation) => this.storage.signedUrl(storageKey, presentation) : undefined,
    };
  }

  @Transactional()
  private async record(values: NewFile, isReserved: boolean, admit: StoreOptions['admit']): Promise<StoredFile> {
    if (isReserved) {
      const { affected } = await this.database.tx.delete(ResumableUpload, { code: values.code });
      if (!affected) throw mediaErrors.UPLOAD_NOT_FOUND();
    } else await this.quota.claim(values.ownerId, values.size);
    await admit?.(values.size);
    const file = await this.database.tx.save(this.database.tx.create(StoredFile, values));
    if (file.state === 'waiting') await this.conversions.enqueue(file);
    return file;
  }
}
