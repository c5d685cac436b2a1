import { videoFailureText, type VideoFailure } from '@mirqat/domain';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import {
  Clock,
  Database,
  EventBus,
  FileStorage,
  isDiskFull,
  Jobs,
  JobType,
  MINUTE_MS,
  outageBehind,
  SECOND_MS,
  Transactional,
} from '../../../platform';
import { NotificationsService } from '../../notifications';
import { FileParts } from '../file-parts.service';
import { StoredFile } from '../media.entities';
import { VideoConverted, VideoLost } from '../media.events';
import { conversionFailedMessage } from '../media.messages';
import { Converter } from './converter';
import { ProgramRefusal } from './ffmpeg';

const LONGEST_CONVERSION_MS = 12 * 60 * MINUTE_MS;
const CONVERT_VIDEO = new JobType<{ fileId: number }>(
  'convert-video',
  undefined,
  LONGEST_CONVERSION_MS + 60 * MINUTE_MS,
);
const RESUME_CONVERSIONS = new JobType('resume-conversions', '* * * * *');

const HEARTBEAT_MS = 2 * SECOND_MS;
/** A conversion that has not reported for this long died with its process. */
const SILENCE_MS = 2 * MINUTE_MS;
const MAX_ATTEMPTS = 3;

/** Ten times the video's length, which a slow machine meets and a file built to keep ffmpeg busy does not. */
export function timeLimitMs(durationSeconds: number | null): number {
  const allowed = 10 * MINUTE_MS + 10 * (durationSeconds ?? Infinity) * SECOND_MS;
  return Math.ceil(Math.min(allowed, LONGEST_CONVERSION_MS));
}

/** Takes each uploaded video from `waiting`, through `converting`, to `ready` or `failed`. One at a time a process. */
@Injectable()
export class VideoConversions implements OnModuleInit {
  private readonly logger = new Logger(VideoConversions.name);

  constructor(
    private readonly database: Database,
    private readonly storage: FileStorage,
    private readonly parts: FileParts,
    private readonly converter: Converter,
    private readonly notifications: NotificationsService,
    private readonly events: EventBus,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(CONVERT_VIDEO, ({ fileId }, stopping) => this.run(fileId, stopping));
    this.jobs.handle(RESUME_CONVERSIONS, () => this.resumeStalled());
  }

  isAvailable(): Promise<boolean> {
    return this.converter.isAvailable();
  }

  enqueue(fileId: number): Promise<void> {
    return this.jobs.enqueue(CONVERT_VIDEO, { fileId });
  }

  async run(fileId: number, stopping: AbortSignal): Promise<void> {
    const { affected } = await this.database.tx.update(
      StoredFile,
      { id: fileId, state: 'waiting' },
      { state: 'converting', progress: 0, attempts: () => 'attempts + 1', reportedAt: this.clock.now() },
    );
    const file = affected ? await this.database.tx.findOneBy(StoredFile, { id: fileId }) : null;
    if (file) await (file.attempts > MAX_ATTEMPTS ? this.fail(file, 'interrupted') : this.attempt(file, stopping));
    // Apart from the file's own update, whose lock a lesson that is being saved may be waiting for.
    if (await this.database.tx.existsBy(StoredFile, { id: fileId, state: 'ready' }))
      await this.database.transaction(() => this.events.publish(new VideoConverted(fileId)));
    else if (await this.database.tx.existsBy(StoredFile, { id: fileId, state: 'failed', isPlayable: false }))
      await this.database.transaction(() => this.events.publish(new VideoLost(fileId)));
  }

  @Transactional()
  async resumeStalled(): Promise<void> {
    const stalled = await this.database.rows<{ id: number }>(
      `UPDATE files SET state = 'waiting' WHERE state = 'converting' AND reported_at < $1 RETURNING id`,
      [new Date(this.clock.now().getTime() - SILENCE_MS)],
    );
    for (const { id } of stalled) await this.enqueue(id);
  }

  private async attempt(file: StoredFile, stopping: AbortSignal): Promise<void> {
    const timeLimit = AbortSignal.timeout(timeLimitMs(file.durationSeconds));
    try {
      const durationSeconds = await this.convert(file, [stopping, timeLimit]);
      await this.database.tx.update(
        StoredFile,
        { id: file.id },
        { state: 'ready', progress: 100, isPlayable: true, durationSeconds: file.durationSeconds ?? durationSeconds },
      );
    } catch (error) {
      if (error instanceof ProgramRefusal || timeLimit.aborted) {
        this.logger.warn({ err: error, fileId: file.id }, 'A video could not be converted');
        await this.fail(file, timeLimit.aborted ? 'too_slow' : 'unreadable');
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
        const durationSeconds = await this.storage.withLocalCopy(file.storageKey, (sourcePath) =>
          this.converter.convert({
            sourcePath,
            folder,
            makesMp4: !file.isPlayable,
            signal: AbortSignal.any([...limits, deleted.signal]),
            onProgress: (fraction) => (progress = Math.min(Math.floor(fraction * 100), 99)),
          }),
        );
        await this.parts.keep(file, folder);
        return durationSeconds;
      });
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** A video that will never play gives back its bytes and its share of the quota. Its record stays, to say why. */
  private async fail(file: StoredFile, failure: VideoFailure): Promise<void> {
    if (!file.isPlayable) await this.storage.remove(file.storageKey);
    await this.database.transaction(async () => {
      const values = { state: 'failed' as const, failure, size: file.isPlayable ? file.size : 0 };
      const { affected } = await this.database.tx.update(StoredFile, { id: file.id }, values);
      if (affected && !file.isPlayable) {
        const message = conversionFailedMessage(file, videoFailureText[failure]);
        await this.notifications.notify(file.ownerId, `video-failed:${file.id}`, message);
      }
    });
  }
}
