import { FILE_URL_PREFIX } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, JobsService, JobType } from '../../platform';
import { PersonalDataService } from '../users';
import { ResumableUpload } from './media.entities';
import { MediaService } from './media.service';

const DISCARD_UNUSED_FILES = new JobType<{ ownerId: number }>('discard-unused-files');

/** A deleted person's files go, except those that a course with buyers still uses. */
@Injectable()
export class PersonalFilesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly media: MediaService,
    private readonly personalData: PersonalDataService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DISCARD_UNUSED_FILES, ({ ownerId }) => this.media.discardUnused({ ownerId }));
    this.personalData.register(
      {
        key: 'files.owner_id',
        exported: `kind, original_name, mime_type, size, duration_seconds, '${FILE_URL_PREFIX}' || code AS url, created_at`,
        // A job, so that it runs after every other module has let go of the files that it used.
        erase: (ownerId) => this.jobs.enqueue(DISCARD_UNUSED_FILES, { ownerId }),
      },
      {
        key: 'resumable_uploads.owner_id',
        exported: 'original_name, size, touched_at',
        // They now look abandoned, so the next sweep removes them with their bytes.
        erase: (ownerId) => this.database.tx.update(ResumableUpload, { ownerId }, { touchedAt: new Date(0) }),
      },
      { key: 'storage_allowances.owner_id', exported: 'bytes', erase: 'delete' },
    );
  }
}
