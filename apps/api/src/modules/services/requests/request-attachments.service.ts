import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DAY_MS, JobsService, JobType, type Actor, type ReceivedFile } from '../../../platform';
import { MediaService, type StoredFile } from '../../media';

const SWEEP_ATTACHMENTS = new JobType('sweep-attachments', '41 1 * * *');

/** Files are uploaded one by one before their form is sent, so a refused file costs nothing else in it. */
@Injectable()
export class RequestAttachmentsService implements OnModuleInit {
  constructor(
    private readonly media: MediaService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SWEEP_ATTACHMENTS, () => this.sweep());
  }

  store(actor: Actor, file: ReceivedFile | null): Promise<StoredFile> {
    return this.media.store(actor.id, 'attachment', file);
  }

  /** Removes the files of forms that were never sent, and of requests that were erased. */
  sweep(): Promise<void> {
    const dayAgo = new Date(this.clock.now().getTime() - DAY_MS);
    return this.media.discardUnused((eb) => eb('kind', '=', 'attachment').and('createdAt', '<', dayAgo));
  }
}
