import { FILE_URL_PREFIX } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, JobsService, JobType } from '../../platform';
import { PersonalDataService, personalRecords } from '../users';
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
    this.jobs.handle(DISCARD_UNUSED_FILES, ({ ownerId }) =>
      this.media.discardUnused((eb) => eb('ownerId', '=', ownerId)),
    );
    this.personalData.register(
      personalRecords('files', 'ownerId', {
        exported: (eb) => [
          'kind',
          'originalName',
          'mimeType',
          'size',
          'durationSeconds',
          sql<string>`${sql.lit(FILE_URL_PREFIX)} || ${eb.ref('code')}`.as('url'),
          'createdAt',
        ],
        // A job, so that it runs after every other module has let go of the files that it used.
        erase: (ownerId) => this.jobs.enqueue(DISCARD_UNUSED_FILES, { ownerId }),
      }),
      personalRecords('resumableUploads', 'ownerId', {
        exported: ['originalName', 'size', 'touchedAt'],
        // They now look abandoned, so the next sweep removes them with their bytes.
        erase: (ownerId) => this.database.tx.update(ResumableUpload, { ownerId }, { touchedAt: new Date(0) }),
      }),
      personalRecords('storageAllowances', 'ownerId', { exported: ['bytes'], erase: 'delete' }),
    );
  }
}
