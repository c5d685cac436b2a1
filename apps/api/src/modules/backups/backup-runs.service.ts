import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { LessThan, type FindOptionsWhere, In, MoreThanOrEqual } from 'typeorm';
import {
  archiveName,
  ArchivesService,
  ClockService,
  DatabaseService,
  describeFault,
  isDiskFull,
  JobsService,
  JobType,
  MINUTE_MS,
  NoRoom,
  Outage,
  SECOND_MS,
  Transactional,
  type BackupKind,
} from '../../platform';
import { NotificationsService } from '../notifications';
import { SettingsService } from '../settings';
import { Backup, type BackupFailure } from './backup.entity';
import { backupFailedMessage } from './backups.notifications';

/** The queue allows no job a whole day. */
const TIME_LIMIT_MS = 23 * 60 * MINUTE_MS;
/** By name, because ids start again in a restored site, whose queue may still hold this job. */
const TAKE_BACKUP = new JobType<{ name: string }>('take-backup', undefined, TIME_LIMIT_MS);
const FREE_BACKUP_SPACE = new JobType('free-backup-space');

const HEARTBEAT_MS = 2 * SECOND_MS;
const SILENCE_MS = 5 * MINUTE_MS;
const FAILURES_KEPT = 5;

function failureOf(error: unknown): BackupFailure {
  if (error instanceof NoRoom || isDiskFull(error)) return 'no_room';
  return error instanceof Outage && error.dependency === 'storage' ? 'storage' : 'other';
}

/** Takes backups, one at a time across every worker, and removes those that are no longer kept. */
@Injectable()
export class BackupRunsService implements OnModuleInit {
  private readonly logger = new Logger(BackupRunsService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly archives: ArchivesService,
    private readonly settings: SettingsService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(TAKE_BACKUP, ({ name }, stopping) => this.take(name, stopping));
    this.jobs.handle(FREE_BACKUP_SPACE, async () => {
      if (!(await this.archives.sweep())) await this.freeSpaceSoon(new Date(this.clock.machineTime() + MINUTE_MS));
    });
  }

  /** Null if one is under way, or if one of this kind has been made since `unlessSince`. */
  @Transactional()
  async request(kind: BackupKind, unlessSince?: Date): Promise<Backup | null> {
    await this.database.lock('backups');
    await this.failSilent();
    const hasRival = await this.database.tx.existsBy(Backup, [
      { state: In(['queued', 'running']) },
      ...(unlessSince ? [{ state: 'ready' as const, kind, createdAt: MoreThanOrEqual(unlessSince) }] : []),
    ]);
    if (hasRival) return null;
    const createdAt = this.clock.now();
    const name = archiveName(kind, createdAt);
    await this.database.tx.insert(Backup, { name, kind, state: 'queued', createdAt });
    await this.jobs.enqueue(TAKE_BACKUP, { name });
    return this.database.tx.findOneByOrFail(Backup, { name });
  }

  /** A job that used up its attempts before it could begin would leave its backup in every later one's way. */
  async requeueWaiting(): Promise<void> {
    for (const { name } of await this.database.tx.findBy(Backup, { state: 'queued' }))
      await this.jobs.enqueue(TAKE_BACKUP, { name });
  }

  /** A worker that was killed says nothing. */
  async failSilent(): Promise<void> {
    const reportedAt = LessThan(new Date(this.clock.now().getTime() - SILENCE_MS));
    for (const { id } of await this.database.tx.findBy(Backup, { state: 'running', reportedAt }))
      await this.fail({ id, reportedAt }, 'interrupted', null);
  }

  async take(name: string, stopping: AbortSignal): Promise<void> {
    const start = { state: 'running' as const, progress: 0, reportedAt: this.clock.now() };
    if (!(await this.database.tx.update(Backup, { name, state: 'queued' }, start)).affected) return;
    const running = { name, state: 'running' as const };
    try {
      const size = await this.make(name, stopping);
      const { affected } = await this.database.tx.update(Backup, running, { state: 'ready', progress: 100, size });
      // It was cancelled while it was being stored.
      if (!affected && !(await this.database.tx.existsBy(Backup, { name }))) await this.archives.remove(name);
    } catch (error) {
      if (stopping.aborted) {
        await this.database.tx.update(Backup, running, { state: 'queued', progress: 0 });
        throw error;
      }
      // First, because a disk that its copies have filled could not even record the failure.
      await this.sweep();
      if (await this.fail(running, failureOf(error), describeFault(error).slice(0, 500)))
        this.logger.error({ err: error, backup: name }, 'Backup failed');
      return;
    }
    await this.prune();
  }

  /** Only a finished backup pushes an older one out, so a run of failures loses none. */
  async prune(): Promise<void> {
    const { backupRetention } = await this.settings.get();
    const allBut = (skip: number, where: FindOptionsWhere<Backup>): Promise<Backup[]> =>
      this.database.tx.find(Backup, { where, order: { createdAt: 'DESC' }, skip });
    const old = [
      ...(await allBut(backupRetention, { kind: 'scheduled', state: 'ready' })),
      ...(await allBut(FAILURES_KEPT, { state: 'failed' })),
    ];
    for (const { id, name } of old) {
      await this.archives.remove(name);
      await this.database.tx.delete(Backup, { id });
    }
    await this.sweep();
  }

  /** Has a worker remove the copies that only deleted backups needed. */
  freeSpaceSoon(notBefore?: Date): Promise<void> {
    return this.jobs.enqueue(FREE_BACKUP_SPACE, {}, notBefore);
  }

  /** What it cannot do now, the next hour's does. */
  private async sweep(): Promise<void> {
    await this.archives.sweep().catch((error: unknown) => {
      this.logger.warn({ err: error }, 'Cannot remove the copies that no backup needs');
    });
  }

  private async make(name: string, stopping: AbortSignal): Promise<number> {
    const cancelled = new AbortController();
    let [progress, isReporting] = [0, false];
    const report = async (): Promise<void> => {
      const values = { progress, reportedAt: this.clock.now() };
      if (!(await this.database.tx.update(Backup, { name, state: 'running' }, values)).affected) cancelled.abort();
    };
    const heartbeat = setInterval(() => {
      // On the embedded database a report waits for the snapshot. A missed one is made good by the next.
      if (isReporting) return;
      isReporting = true;
      void report()
        .catch(() => undefined)
        .finally(() => (isReporting = false));
    }, HEARTBEAT_MS);
    try {
      return await this.archives.make(name, {
        signal: AbortSignal.any([stopping, cancelled.signal]),
        onProgress: (fraction) => (progress = Math.min(Math.floor(fraction * 100), 99)),
      });
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** False if it had been cancelled. Admins are told once a day at most, since a failure may repeat each hour. */
  @Transactional()
  private async fail(where: FindOptionsWhere<Backup>, failure: BackupFailure, error: string | null): Promise<boolean> {
    const values = { state: 'failed' as const, failure, error };
    if (!(await this.database.tx.update(Backup, { ...where, state: 'running' }, values)).affected) return false;
    const day = this.clock.now().toISOString().slice(0, 10);
    await this.notifications.notifyAdmins(`backup-failed:${day}`, backupFailedMessage);
    return true;
  }
}
