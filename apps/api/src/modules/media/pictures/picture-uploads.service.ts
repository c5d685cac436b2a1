import { readFile } from 'node:fs/promises';
import { MEGABYTE, STUDENT_PICTURES_MB, UNUSED_PICTURE_DAYS } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  FileStorage,
  JobsService,
  JobType,
  orZero,
  RateLimitsService,
  type Actor,
  type RateLimit,
  type ReceivedFile,
} from '../../../platform';
import { quickCopy, writeVariant } from '../images/images';
import type { StoredFile } from '../media.entities';
import { mediaErrors } from '../media.errors';
import { MediaService } from '../media.service';
import { signedTypeOf } from '../uploads/file-type-of';
import { inspectFile } from '../uploads/inspect-file';

const SWEEP_PICTURES = new JobType('sweep-pictures', '51 1 * * *');

const STUDENT_PICTURES: RateLimit = { name: 'student-pictures', attempts: 60, perSeconds: 60 * 60 };

/** A picture is uploaded while its text is still being written, and goes if no saved text holds it for long. */
@Injectable()
export class PictureUploadsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly media: MediaService,
    private readonly limits: RateLimitsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SWEEP_PICTURES, () => this.sweep());
  }

  /** Call outside a transaction: it waits on the file store. */
  async store(writer: Actor, received: ReceivedFile | null): Promise<StoredFile> {
    if (writer.role !== 'student') return this.media.store(writer.id, 'image', received, { isForText: true });
    await this.limits.spend(STUDENT_PICTURES, writer.id);
    const admit = (bytes: number): Promise<void> => this.makeRoom(writer.id, bytes);
    return this.media.store(writer.id, 'image', received, { isForText: true, admit });
  }

  /** A small copy as a data URL. It refuses the pictures that `store` would, and keeps nothing. */
  async preview(received: ReceivedFile, width: number): Promise<string> {
    const isCommon = /^image\/(png|jpeg)$/.test(await signedTypeOf(received.path));
    const quick = isCommon ? await quickCopy(received.path, width) : null;
    return `data:image/webp;base64,${(quick ?? (await this.cleanedCopy(received, width))).toString('base64')}`;
  }

  sweep(): Promise<void> {
    return this.media.discardUnused((eb) => eb('idleSince', '<', this.daysAgo(UNUSED_PICTURE_DAYS)));
  }

  private cleanedCopy(received: ReceivedFile, width: number): Promise<Buffer> {
    return this.storage.withScratchFolder(async (scratchFolder) => {
      const { path } = await inspectFile(received, 'image', { scratchFolder, converter: null });
      await writeVariant(path, `${path}.webp`, width, 'webp');
      return readFile(`${path}.webp`);
    });
  }

  /** A student has no page on which to delete files, so the pictures that they left unused give way to a new one. */
  private async makeRoom(studentId: number, bytes: number): Promise<void> {
    if (await this.fits(studentId, bytes)) return;
    await this.media.discardUnused((eb) => eb('ownerId', '=', studentId).and('idleSince', '<', this.daysAgo(1)));
    if (!(await this.fits(studentId, bytes))) throw mediaErrors.PICTURES_FULL({ megabytes: STUDENT_PICTURES_MB });
  }

  private async fits(studentId: number, bytes: number): Promise<boolean> {
    const { stored } = await this.database.kysely
      .selectFrom('files')
      .select(({ fn }) => orZero(fn.sum<number>('size')).as('stored'))
      .where('ownerId', '=', studentId)
      .where('idleSince', 'is not', null)
      .executeTakeFirstOrThrow();
    return stored + bytes <= STUDENT_PICTURES_MB * MEGABYTE;
  }

  private daysAgo(days: number): Date {
    return new Date(this.clock.now().getTime() - days * DAY_MS);
  }
}
