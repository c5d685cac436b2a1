import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { FILE_URL_PREFIX, MEGABYTE, Problem } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ApiError, DatabaseService, FileStorage, isAmong, type ReceivedFile } from '../../../platform';
import { mediaErrors, MediaService, PictureUploadsService } from '../../media';
import { placeholderOf } from '../import/file-pictures';
import { transferText } from './transfer.errors';

const MOST_PREVIEW_BYTES = 20 * MEGABYTE;
/** With smaller copies, more of a large file’s pictures fit in the preview. */
const previewWidth = (total: number): number => (total > 100 ? 320 : 640);
/** These are about one picture, and cost only its questions. Any other refusal, such as a full quota, stops the import. */
const BAD_PICTURE = /^(IMAGE_|NOT_AN_IMAGE$|FILE_MISSING$)/;

/** What became of a file's pictures. The keys of `addresses` and `refusals` are their placeholders. */
export class PlacedPictures {
  readonly addresses = new Map<string, string>();
  readonly refusals = new Map<string, Problem>();
  /** The placeholder of each stored picture that the file also holds, by its address. */
  readonly placeholders = new Map<string, string>();
  readonly previews: { address: string; dataUrl: string | null }[] = [];
  /** The files that this import stored. */
  readonly newIds: number[] = [];

  remember(placeholder: string, code: string): void {
    this.addresses.set(placeholder, FILE_URL_PREFIX + code);
    this.placeholders.set(FILE_URL_PREFIX + code, placeholder);
  }
}

/** An imported picture is stored with its placeholder as its fingerprint, so that a later import finds it. */
@Injectable()
export class ImportPicturesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly media: MediaService,
    private readonly uploads: PictureUploadsService,
  ) {}

  /** Finds those that the teacher imported before, and those that the course's questions show. */
  async findStored(teacherId: number, courseId: number, pictures: Map<string, Buffer>): Promise<PlacedPictures> {
    const placed = new PlacedPictures();
    if (pictures.size === 0) return placed;
    const files = this.database.kysely.selectFrom('files').select(['code', 'fingerprint', 'size', 'storageKey']);
    const own = await files
      .where((eb) => eb.and({ ownerId: teacherId, kind: 'image', isRetired: false }))
      .where((eb) => isAmong(eb.ref('fingerprint'), [...pictures.keys()]))
      .execute();
    const inCourse = this.database.kysely
      .selectFrom('fileUses')
      .innerJoin('bankQuestions', 'bankQuestions.id', 'fileUses.subjectId')
      .select('fileId')
      .where('purpose', '=', 'question_picture')
      .where('courseId', '=', courseId);
    const sizes = new Set(Array.from(pictures.values(), ({ length }) => length));
    for (const { code, fingerprint, size, storageKey } of [
      ...own,
      ...(await files.where('id', 'in', inCourse).execute()),
    ]) {
      if (fingerprint !== null && pictures.has(fingerprint)) placed.remember(fingerprint, code);
      // An export holds the stored bytes, which are not those that were uploaded.
      else if (sizes.has(size)) {
        const placeholder = placeholderOf(await buffer(await this.storage.open(storageKey)));
        if (pictures.has(placeholder)) placed.remember(placeholder, code);
      }
    }
    return placed;
  }

  /** Checks them as `store` would, and keeps nothing. */
  preview(pictures: Map<string, Buffer>, placed: PlacedPictures): Promise<void> {
    let room = MOST_PREVIEW_BYTES;
    return this.placeEach(pictures, placed, async (placeholder, file) => {
      const dataUrl = await this.uploads.preview(file, previewWidth(pictures.size));
      const address = `/preview/${placeholder.replace(':', '-')}`;
      room -= dataUrl.length;
      placed.addresses.set(placeholder, address);
      placed.previews.push({ address, dataUrl: room < 0 ? null : dataUrl });
    });
  }

  /** Call outside a transaction. Should the process die, the nightly sweep takes those that no question came to hold. */
  store(teacherId: number, pictures: Map<string, Buffer>, placed: PlacedPictures): Promise<void> {
    return this.placeEach(pictures, placed, async (fingerprint, file) => {
      const { id, code } = await this.media.store(teacherId, 'image', file, { fingerprint, isForText: true });
      placed.newIds.push(id);
      placed.remember(fingerprint, code);
    });
  }

  /** Call in the saving transaction, so that no question is saved with a picture that was deleted meanwhile. */
  async hold({ addresses }: PlacedPictures): Promise<void> {
    const codes = Array.from(addresses.values(), (address) => address.slice(FILE_URL_PREFIX.length));
    const held = await this.database.kysely
      .selectFrom('files')
      .select('id')
      .where((eb) => isAmong(eb.ref('code'), codes))
      .orderBy('id')
      .forKeyShare()
      .execute();
    if (held.length < codes.length) throw mediaErrors.FILE_NOT_FOUND();
  }

  discardUnused({ newIds }: PlacedPictures): Promise<void> {
    return this.media.discardUnused((eb) => isAmong(eb.ref('id'), newIds));
  }

  private placeEach(
    pictures: Map<string, Buffer>,
    placed: PlacedPictures,
    place: (placeholder: string, file: ReceivedFile) => Promise<void>,
  ): Promise<void> {
    return this.storage.withScratchFolder(async (folder) => {
      const path = join(folder, 'picture');
      for (const [placeholder, bytes] of pictures) {
        if (placed.addresses.has(placeholder)) continue;
        await writeFile(path, bytes);
        try {
          await place(placeholder, { path, size: bytes.length, originalName: `question-${placeholder.slice(-8)}` });
        } catch (error) {
          if (!(error instanceof ApiError) || !BAD_PICTURE.test(error.code)) throw error;
          placed.refusals.set(placeholder, new Problem(transferText.badPicture, { reason: error.problem }));
        }
      }
    });
  }
}
