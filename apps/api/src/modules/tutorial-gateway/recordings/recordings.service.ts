import { isOver, liveStatus } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LessThan } from 'typeorm';
import {
  ApiError,
  ClockService,
  DatabaseService,
  JobsService,
  JobType,
  MINUTE_MS,
  Transactional,
  type Actor,
  type ReceivedFile,
} from '../../../platform';
import { mayBuild, StaffNoticesService } from '../../courses';
import { FileUsesService, mediaErrors, MediaService, ResumableUploadsService, type StoredFile } from '../../media';
import { NotificationsService } from '../../notifications';
import { LiveNewsService } from '../live-news.service';
import { LiveRecording } from '../live.entities';
import { liveErrors } from '../live.errors';
import { TimetableService } from '../timetable.service';
import { failureNotification, readyNotification } from './recordings.notifications';
import { stateOfRecording, type Part } from './recording-parts';
import { RecordingPartsService } from './recording-parts.service';

/** It keeps the name that it had in 0.1.0, because jobs may still be waiting under it after an upgrade. */
const STORE_PART = new JobType<{ id: number }>('make-recording-lesson');
const CLOSE_SILENT = new JobType('close-silent-recordings', '* * * * *');
const ANNOUNCE = new JobType('announce-recordings', '* * * * *');
/** If a recording gets no piece for this long, the tab that was making it is taken to have closed. */
const SILENCE_MS = 5 * MINUTE_MS;

/** Takes a class's recording piece by piece from the teacher's browser, and keeps it with the class. */
@Injectable()
export class RecordingsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly timetable: TimetableService,
    private readonly parts: RecordingPartsService,
    private readonly uploads: ResumableUploadsService,
    private readonly media: MediaService,
    private readonly fileUses: FileUsesService,
    private readonly news: LiveNewsService,
    private readonly notifications: NotificationsService,
    private readonly staff: StaffNoticesService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(STORE_PART, ({ id }) => this.store(id));
    this.jobs.handle(CLOSE_SILENT, () => this.closeSilent());
    this.jobs.handle(ANNOUNCE, () => this.announceReady());
  }

  @Transactional()
  async start(teacher: Actor, sessionId: number): Promise<LiveRecording> {
    await this.parts.lockClass(sessionId);
    const session = await this.timetable.getTaught(teacher, sessionId);
    const { isRecorded, isOpen } = await this.timetable.factsOf(session);
    if (!isRecorded) throw liveErrors.NOT_RECORDED();
    if (!isOpen) throw liveErrors.ROOM_CLOSED();
    const code = await this.uploads.startGrowing(teacher.id, `${session.title}.webm`);
    return this.database.tx.save(
      this.database.tx.create(LiveRecording, { sessionId, ownerId: teacher.id, code, touchedAt: this.clock.now() }),
    );
  }

  async append({ id: ownerId }: Actor, id: number, offset: number, piece: ReceivedFile | null): Promise<void> {
    if (!piece?.size) throw mediaErrors.FILE_MISSING();
    const open = { id, ownerId, isClosed: false };
    const { affected } = await this.database.tx.update(LiveRecording, open, { touchedAt: this.clock.now() });
    const part = affected ? await this.database.tx.findOneBy(LiveRecording, { id }) : null;
    if (!part) throw liveErrors.RECORDING_CLOSED();
    await this.uploads.grow(ownerId, part.code, offset, piece);
  }

  @Transactional()
  async close({ id: ownerId }: Actor, id: number): Promise<void> {
    const part = await this.lockPart(id);
    if (part?.ownerId !== ownerId || part.isClosed) throw liveErrors.RECORDING_CLOSED();
    await this.finish(part);
  }

  async closeSilent(): Promise<void> {
    const since = new Date(this.clock.now().getTime() - SILENCE_MS);
    for (const { id } of await this.database.tx.findBy(LiveRecording, { isClosed: false, touchedAt: LessThan(since) }))
      await this.database.transaction(async () => {
        const part = await this.lockPart(id);
        if (part && !part.isClosed && part.touchedAt < since) await this.finish(part);
      });
  }

  /** Makes a closed part's pieces into a file. */
  async store(id: number): Promise<void> {
    const part = await this.database.tx.findOneBy(LiveRecording, { id });
    if (!part || part.isStored) return;
    try {
      await this.keep(id, await this.uploads.finish(part.ownerId, part.code));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await this.giveUp(id, error);
    }
  }

  @Transactional()
  async setHidden(teacher: Actor, id: number, isHidden: boolean): Promise<void> {
    await this.lockTaughtPart(teacher, id);
    // Showing a part may give the class its first recording, which the students must then hear of.
    await this.database.tx.update(LiveRecording, { id }, { isHidden, isAnnounced: false });
  }

  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.parts.discard(await this.lockTaughtPart(teacher, id));
  }

  /** A class can end by the clock alone, with no event, so a job looks for recordings that are ready to announce. */
  async announceReady(): Promise<void> {
    const waiting = await this.database.kysely
      .selectFrom('liveRecordings')
      .select('sessionId')
      .distinct()
      .where((eb) => eb.and([eb.not('isAnnounced'), eb.not('isHidden')]))
      .execute();
    for (const { sessionId } of waiting) await this.announce(sessionId);
  }

  @Transactional()
  private async announce(sessionId: number): Promise<void> {
    await this.parts.lockClass(sessionId);
    const session = await this.timetable.find(sessionId);
    const state = stateOfRecording(await this.parts.of(sessionId));
    if (!session || !isOver(liveStatus(session, this.clock.now())) || state === 'preparing') return;
    await this.database.tx.update(LiveRecording, { sessionId }, { isAnnounced: true });
    if (state !== 'ready') return;
    await this.news.announceRecording(session);
    await this.staff.notify(session.course, `recording-ready:${sessionId}`, readyNotification(session), 'builders');
  }

  private async finish({ id, sessionId }: Part): Promise<void> {
    await this.database.tx.update(LiveRecording, { id }, { isClosed: true });
    await this.parts.hideEarly(await this.timetable.get(sessionId), id);
    await this.jobs.enqueue(STORE_PART, { id });
  }

  @Transactional()
  private async keep(id: number, file: StoredFile): Promise<void> {
    const part = await this.lockPart(id);
    // It was removed, or its class cancelled, while its pieces were being put together.
    if (!part) return this.media.discardUnused((eb) => eb('id', '=', file.id));
    if (!part.file) throw mediaErrors.FILE_NOT_FOUND();
    await this.fileUses.add('live_recording', (await this.timetable.get(part.sessionId)).courseId, file.id);
    await this.database.tx.update(LiveRecording, { id }, { isStored: true });
  }

  @Transactional()
  private async giveUp(id: number, { code, problem }: ApiError): Promise<void> {
    const part = await this.lockPart(id);
    if (!part) return;
    await this.parts.discard(part);
    // A tab that closed before its first piece recorded nothing to miss.
    if (code === 'FILE_MISSING') return;
    const message = failureNotification('lost', await this.timetable.get(part.sessionId), problem);
    await this.notifications.notify(part.ownerId, `recording-failed:${id}`, message);
  }

  private async lockPart(id: number): Promise<Part | undefined> {
    const found = await this.database.tx.findOneBy(LiveRecording, { id });
    if (!found) return undefined;
    await this.parts.lockClass(found.sessionId);
    return (await this.parts.of(found.sessionId)).find((part) => part.id === id);
  }

  /** It belongs to whoever teaches the course now, whoever recorded it. */
  private async lockTaughtPart(teacher: Actor, id: number): Promise<Part> {
    const part = await this.lockPart(id);
    const course = part && (await this.timetable.get(part.sessionId)).course;
    // A deleted course's students keep it as it was.
    if (!part || !course || !mayBuild(course, teacher) || course.status === 'archived')
      throw liveErrors.RECORDING_PART_NOT_FOUND();
    return part;
  }
}
