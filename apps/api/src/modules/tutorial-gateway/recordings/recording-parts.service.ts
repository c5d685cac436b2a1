import { isOver, liveStatus } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { ClockService, DatabaseService, JobsService, JobType } from '../../../platform';
import { FileUsesService, MediaService, ResumableUploadsService, StoredFile } from '../../media';
import { LiveRecording, type LiveSession } from '../live.entities';
import { liveErrors } from '../live.errors';
import { playedParts, stateOfRecording, type Part, type ReadyPart } from './recording-parts';

const DROP_PIECES = new JobType<{ code: string }>('drop-recording-pieces');

/** The parts of classes' recordings. It checks nobody's rights, and joins its caller's transaction. */
@Injectable()
export class RecordingPartsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly uploads: ResumableUploadsService,
    private readonly media: MediaService,
    private readonly fileUses: FileUsesService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DROP_PIECES, ({ code }) => this.uploads.remove(code));
  }

  /** In the order in which they were begun. */
  async of(...sessionIds: number[]): Promise<Part[]> {
    const parts = await this.database.tx.find(LiveRecording, {
      where: { sessionId: In(sessionIds) },
      order: { id: 'ASC' },
    });
    const files = await this.database.tx.findBy(StoredFile, { code: In(parts.map(({ code }) => code)) });
    return parts.map((part) => Object.assign(part, { file: files.find(({ code }) => code === part.code) ?? null }));
  }

  /** What students watch, once the class is over and every part has been converted. */
  async getPlayed(session: LiveSession): Promise<ReadyPart[]> {
    const parts = await this.of(session.id);
    if (!isOver(liveStatus(session, this.clock.now())) || stateOfRecording(parts) !== 'ready')
      throw liveErrors.NO_RECORDING();
    return playedParts(parts);
  }

  /** Changes to a class and to its recording take turns. */
  async lockClass(sessionId: number): Promise<void> {
    await this.database.kysely
      .selectFrom('liveSessions')
      .select('id')
      .where('id', '=', sessionId)
      .forNoKeyUpdate()
      .execute();
  }

  /** What ended before the class began is a microphone check, or the wait for a class that was put off. */
  async hideEarly({ id: sessionId, startsAt }: LiveSession, partId?: number): Promise<void> {
    const early = { sessionId, isClosed: true, touchedAt: LessThan(startsAt), ...(partId && { id: partId }) };
    await this.database.tx.update(LiveRecording, early, { isHidden: true });
  }

  /** Its file goes too, unless a lesson uses it. */
  async discard({ id, code, file, isStored }: Part): Promise<void> {
    await this.database.tx.delete(LiveRecording, { id });
    if (!isStored) await this.jobs.enqueue(DROP_PIECES, { code });
    if (file) await this.fileUses.releaseFrom('live_recording', file.id);
    await this.media.discardUnused((eb) => eb('code', '=', code));
  }

  async discardAll(sessionId: number): Promise<void> {
    for (const part of await this.of(sessionId)) await this.discard(part);
  }
}
