import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { definePhrases } from '@mirqat/domain';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import {
  ApiError,
  DatabaseService,
  FileStorage,
  isDiskFull,
  JobsService,
  JobType,
  MINUTE_MS,
  outageBehind,
  say,
  Transactional,
  unguessableCode,
  type Actor,
} from '../../../platform';
import { LessonAuthoringService } from '../../courses';
import { VideoConverterService, fileUrl, MediaService, type StoredFile } from '../../media';
import { NotificationsService } from '../../notifications';
import { LiveRecording, LiveSession } from '../live.entities';
import { liveErrors } from '../live.errors';
import { TimetableService } from '../timetable.service';
import { failureNotification } from './recordings.notifications';
import type { ReadyPart } from './recording-parts';
import { RecordingPartsService } from './recording-parts.service';
import { RecordingPlaybackService } from './recording-playback.service';
import { presentPart, type TaughtRecordingResponse } from './recording.responses';

const text = definePhrases('recordingLessons', { title: { ar: 'تسجيل: {{title}}', en: 'Recording: {{title}}' } });

interface Joining {
  sessionId: number;
  teacherId: number;
  /** An admin asked for it on the console. */
  isByAdmin?: boolean;
}

const JOIN_PARTS = new JobType<Joining>('join-recording', undefined, 60 * MINUTE_MS);
/** Leaves room in a lesson's title for the words around it. */
const TITLE_LENGTH = 150;

const idsOf = (parts: ReadyPart[]): string => parts.map(({ id }) => id).join();

/** Makes one lesson of a class's recording when its teacher asks. Only then does it count towards progress. */
@Injectable()
export class RecordingLessonsService implements OnModuleInit {
  private readonly logger = new Logger(RecordingLessonsService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly timetable: TimetableService,
    private readonly parts: RecordingPartsService,
    private readonly playback: RecordingPlaybackService,
    private readonly converter: VideoConverterService,
    private readonly media: MediaService,
    private readonly lessons: LessonAuthoringService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(JOIN_PARTS, ({ sessionId, teacherId, isByAdmin }, stopping) =>
      this.join(sessionId, teacherId, stopping, isByAdmin),
    );
  }

  async describe(teacher: Actor, sessionId: number): Promise<TaughtRecordingResponse> {
    const { isBecomingLesson } = await this.timetable.getTaught(teacher, sessionId);
    const parts = (await this.parts.of(sessionId)).map(presentPart);
    return { parts, lessonId: await this.lessonOf(sessionId), isBecomingLesson };
  }

  /** Asking again makes no second lesson. */
  @Transactional()
  async add(teacher: Actor, sessionId: number, isForEveryone = false): Promise<void> {
    await this.parts.lockClass(sessionId);
    const session = await this.timetable.getTaught(teacher, sessionId);
    if (session.isBecomingLesson || (await this.lessonOf(sessionId))) return;
    const [first, ...others] = await this.parts.getPlayed(session);
    if (session.intakeId && !isForEveryone) throw liveErrors.RECORDING_OF_ONE_INTAKE();
    if (first && others.length === 0) return this.createLesson(teacher, session, first.file);
    await this.database.tx.update(LiveSession, { id: sessionId }, { isBecomingLesson: true });
    await this.jobs.enqueue(JOIN_PARTS, { sessionId, teacherId: teacher.id, isByAdmin: teacher.hasAdminPowers });
  }

  async join(sessionId: number, teacherId: number, stopping: AbortSignal, isByAdmin = false): Promise<void> {
    const teacher: Actor = { id: teacherId, role: isByAdmin ? 'admin' : 'teacher', hasAdminPowers: isByAdmin };
    const session = await this.timetable.find(sessionId);
    if (!session?.isBecomingLesson) return;
    let file: StoredFile | undefined;
    try {
      const parts = await this.parts.getPlayed(session);
      file = await this.storeJoined(teacherId, session, parts, stopping);
      await this.finishJoining(teacher, sessionId, parts, file);
    } catch (error) {
      const fileId = file?.id;
      if (fileId) await this.media.discardUnused((eb) => eb('id', '=', fileId));
      if (stopping.aborted || isDiskFull(error) || outageBehind(error)) throw error;
      await this.giveUp(teacherId, session, error);
    }
  }

  private storeJoined(
    ownerId: number,
    { title }: LiveSession,
    parts: ReadyPart[],
    signal: AbortSignal,
  ): Promise<StoredFile> {
    return this.storage.withScratchFolder(async (folder) => {
      const nameOf = ({ id }: ReadyPart): string => `${id}.ts`;
      for (const part of parts)
        await pipeline(await this.playback.openBest(part), createWriteStream(join(folder, nameOf(part))), { signal });
      const path = await this.converter.join(folder, parts.map(nameOf), signal);
      return this.media.store(ownerId, 'video', { path, size: (await stat(path)).size, originalName: `${title}.mp4` });
    });
  }

  @Transactional()
  private async finishJoining(teacher: Actor, sessionId: number, joined: ReadyPart[], file: StoredFile): Promise<void> {
    await this.parts.lockClass(sessionId);
    const session = await this.timetable.get(sessionId);
    if (session.isBecomingLesson && idsOf(await this.parts.getPlayed(session)) === idsOf(joined))
      return this.createLesson(teacher, session, file);
    // Another run was quicker, or the teacher took a part out meanwhile and it must not reach the lesson.
    await this.media.discard(file);
    await this.jobs.enqueue(JOIN_PARTS, { sessionId, teacherId: teacher.id, isByAdmin: teacher.hasAdminPowers });
  }

  private async createLesson(teacher: Actor, session: LiveSession, file: StoredFile): Promise<void> {
    const values = { title: Array.from(session.title).slice(0, TITLE_LENGTH).join('') };
    const { id: lessonId } = await this.lessons.create(teacher, session.courseId, {
      titleAr: say('ar', text.title, values),
      title: say('en', text.title, values),
      description: session.description,
      videoUrl: fileUrl(file),
    });
    await this.database.tx.update(LiveRecording, { sessionId: session.id }, { lessonId });
    await this.database.tx.update(LiveSession, { id: session.id }, { isBecomingLesson: false });
  }

  @Transactional()
  private async giveUp(teacherId: number, session: LiveSession, error: unknown): Promise<void> {
    if (!(error instanceof ApiError)) this.logger.error({ err: error }, 'A recording’s parts could not be joined');
    const { problem } = error instanceof ApiError ? error : liveErrors.RECORDING_NOT_JOINED();
    await this.database.tx.update(LiveSession, { id: session.id }, { isBecomingLesson: false });
    const cause = `recording-failed:${unguessableCode()}`;
    await this.notifications.notify(teacherId, cause, failureNotification('notAdded', session, problem));
  }

  private async lessonOf(sessionId: number): Promise<number | null> {
    const lesson = await this.database.kysely
      .selectFrom('liveRecordings')
      .innerJoin('lessons', 'lessons.id', 'liveRecordings.lessonId')
      .select('lessons.id')
      .where('sessionId', '=', sessionId)
      .where('lessons.deletedAt', 'is', null)
      .orderBy('lessons.isPublished', 'desc')
      .orderBy('liveRecordings.id')
      .limit(1)
      .executeTakeFirst();
    return lesson?.id ?? null;
  }
}
