import { isRecording, soundFailureText, videoFailureText, type VideoFailure } from '@mirqat/domain';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { In } from 'typeorm';
import {
  ClockService,
  Config,
  DatabaseService,
  EventsService,
  FileStorage,
  isDiskFull,
  JobsService,
  JobType,
  MINUTE_MS,
  outageBehind,
  SECOND_MS,
  Transactional,
  unguessableCode,
} from '../../../platform';
import { NotificationsService } from '../../notifications';
import { FilePartsService, PLAYABLE_PART } from '../file-parts.service';
import { FileUse, LESSON_RECORDING_PURPOSES, StoredFile } from '../media.entities';
import { mediaErrors } from '../media.errors';
import { VideoConverted, VideoLost } from '../media.events';
import { conversionFailedNotification } from '../media.notifications';
import { convertSound } from '../sound/convert-sound';
import { VideoConverterService } from './video-converter.service';
import { ProgramRefusal, ProgramStall } from './ffmpeg';

/** A slow machine may take its time: only a stall or this stops it. The job outlasts it, to store what was made. */
const LONGEST_CONVERSION_MS = 12 * 60 * MINUTE_MS;
const CONVERT_VIDEO = new JobType<{ fileId: number; canWait?: boolean }>(
  'convert-video',
  undefined,
  LONGEST_CONVERSION_MS + 60 * MINUTE_MS,
);
/** A queue of its own, so that a student's voice never waits behind a long video. */
const CONVERT_SOUND = new JobType<typeof CONVERT_VIDEO.payload>('convert-sound', undefined, CONVERT_VIDEO.timeLimitMs);
const RESUME_CONVERSIONS = new JobType('resume-conversions', '* * * * *');

const jobFor = (kind: string): typeof CONVERT_VIDEO => (kind === 'audio' ? CONVERT_SOUND : CONVERT_VIDEO);

const HEARTBEAT_MS = 2 * SECOND_MS;
/** A conversion that has not reported for this long died with its process. */
const SILENCE_MS = 2 * MINUTE_MS;
const MAX_ATTEMPTS = 3;

/** A length that the headers gave stands unless it is further than this from the one measured. */
const LENGTH_TOLERANCE_SECONDS = 0.5;

/** Takes each video or sound from `waiting`, through `converting`, to `ready` or `failed`. A process converts one of each at a time. */
@Injectable()
export class VideoConversionsService implements OnModuleInit {
  private readonly logger = new Logger(VideoConversionsService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly storage: FileStorage,
    private readonly parts: FilePartsService,
    private readonly converter: VideoConverterService,
    private readonly notifications: NotificationsService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    for (const job of [CONVERT_VIDEO, CONVERT_SOUND])
      this.jobs.handle(job, ({ fileId }, stopping) => this.run(fileId, stopping));
    this.jobs.handle(RESUME_CONVERSIONS, () => this.resumeStalled());
  }

  isAvailable(): Promise<boolean> {
    return this.converter.isAvailable();
  }

  enqueue({ id, kind }: Pick<StoredFile, 'id' | 'kind'>): Promise<void> {
    return this.jobs.enqueue(jobFor(kind), { fileId: id });
  }

  /** A video that plays goes on playing, and lets new uploads go first. Asking twice changes nothing. */
  async convertAgain({ id, kind, size, isPlayable }: StoredFile): Promise<void> {
    if (!isRecording(kind)) throw mediaErrors.NOT_A_VIDEO();
    if (size === 0) throw mediaErrors.VIDEO_NOT_KEPT();
    if (!(await this.isAvailable())) throw mediaErrors.CONVERSION_UNAVAILABLE();
    await this.database.transaction(async () => {
      const { affected } = await this.database.tx.update(
        StoredFile,
        { id, state: In(['ready', 'failed']) },
        { state: 'waiting', failure: null, progress: 0, attempts: 0 },
      );
      if (affected) await this.jobs.enqueue(jobFor(kind), { fileId: id, canWait: isPlayable });
    });
  }

  async run(fileId: number, stopping: AbortSignal): Promise<void> {
    const claimed = await this.database.kysely
      .updateTable('files')
      .set((eb) => ({
        state: 'converting',
        progress: 0,
        attempts: eb('attempts', '+', 1),
        reportedAt: this.clock.now(),
      }))
      .where('id', '=', fileId)
      .where('state', '=', 'waiting')
      .returning('id')
      .execute();
    const [file] = await this.database.load(StoredFile, claimed);
    if (file) await (file.attempts > MAX_ATTEMPTS ? this.fail(file, 'interrupted') : this.attempt(file, stopping));
    // The event has its own transaction, because a lesson that is being saved may be waiting for the lock on the file.
    if (await this.database.tx.existsBy(StoredFile, { id: fileId, state: 'ready' }))
      await this.database.transaction(() => this.events.publish(new VideoConverted(fileId)));
    else if (await this.database.tx.existsBy(StoredFile, { id: fileId, state: 'failed', isPlayable: false }))
      await this.database.transaction(() => this.events.publish(new VideoLost(fileId)));
  }

  @Transactional()
  async resumeStalled(): Promise<void> {
    const stalled = await this.database.kysely
      .updateTable('files')
      .set({ state: 'waiting' })
      .where('state', '=', sql.lit('converting'))
      .where('reportedAt', '<', new Date(this.clock.now().getTime() - SILENCE_MS))
      .returning(['id', 'kind'])
      .execute();
    // A job that many restarts have cut short runs out of tries, and leaves its file waiting for nothing.
    for (const kind of ['video', 'audio'] as const) {
      const jobless = (await this.jobs.isUnderWay(jobFor(kind)))
        ? stalled.filter((file) => file.kind === kind)
        : await this.database.tx.findBy(StoredFile, { kind, state: 'waiting' });
      for (const file of jobless) await this.enqueue(file);
    }
  }

  private async attempt(file: StoredFile, stopping: AbortSignal): Promise<void> {
    const timeLimit = AbortSignal.timeout(LONGEST_CONVERSION_MS);
    try {
      const measured = await this.convert(file, [stopping, timeLimit]);
      const stated = file.durationSeconds ?? Infinity;
      const durationSeconds = Math.abs(stated - measured) > LENGTH_TOLERANCE_SECONDS ? measured : stated;
      await this.database.tx.update(
        StoredFile,
        { id: file.id },
        { state: 'ready', progress: 100, isPlayable: true, durationSeconds },
      );
    } catch (error) {
      const isTooSlow = timeLimit.aborted || error instanceof ProgramStall;
      if (isTooSlow || error instanceof ProgramRefusal) {
        this.logger.warn({ err: error, fileId: file.id }, 'A recording could not be converted');
        await this.fail(file, isTooSlow ? 'too_slow' : 'unreadable');
        return;
      }
      // These are not the video's fault, so they do not count as attempts.
      const attempts = file.attempts - Number(stopping.aborted || isDiskFull(error) || outageBehind(error) !== null);
      const { affected } = await this.database.tx.update(StoredFile, { id: file.id }, { state: 'waiting', attempts });
      if (affected) throw error;
    }
  }

  private async convert(file: StoredFile, limits: AbortSignal[]): Promise<number> {
    const deleted = new AbortController();
    let progress = 0;
    const report = async (): Promise<void> => {
      const values = { progress, reportedAt: this.clock.now() };
      if (!(await this.database.tx.update(StoredFile, { id: file.id }, values)).affected) deleted.abort();
    };
    // A missed report is made good by the next.
    const heartbeat = setInterval(() => void report().catch(() => undefined), HEARTBEAT_MS);
    try {
      return await this.storage.withScratchFolder(async (folder) => {
        const durationSeconds = await this.storage.withLocalCopy(file.storageKey, (sourcePath) => {
          const conversion = {
            sourcePath,
            folder,
            signal: AbortSignal.any([...limits, deleted.signal]),
            onProgress: (fraction: number) => (progress = Math.min(Math.floor(fraction * 100), 99)),
          };
          return file.kind === 'audio'
            ? convertSound(this.config.ffmpegPath, { ...conversion, statedSeconds: file.durationSeconds })
            : this.converter.convert({ ...conversion, needsMp4: !file.isPlayable || PLAYABLE_PART in file.parts });
        });
        await this.parts.replace(file, folder);
        return durationSeconds;
      });
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** The original stays even when ffmpeg refuses it: it may be the only copy, and another ffmpeg may read it. */
  @Transactional()
  private async fail(file: StoredFile, failure: VideoFailure): Promise<void> {
    const { affected } = await this.database.tx.update(StoredFile, { id: file.id }, { state: 'failed', failure });
    if (!affected) return;
    // A voice that was handed in shows its failure where it was recorded. Only a lesson's is among a teacher's files.
    const inLesson = { fileId: file.id, purpose: In(LESSON_RECORDING_PURPOSES) };
    if (file.kind === 'audio' && !(await this.database.tx.existsBy(FileUse, inLesson))) return;
    const reason = (file.kind === 'audio' ? soundFailureText : videoFailureText)[failure];
    const cause = `video-failed:${file.id}:${unguessableCode()}`;
    await this.notifications.notify(file.ownerId, cause, conversionFailedNotification(file, reason));
  }
}
