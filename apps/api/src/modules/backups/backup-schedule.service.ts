import type { BackupFrequency } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { ClockService, DatabaseService, JobsService, JobType, momentAt, wallTimeAt } from '../../platform';
import { SettingsService } from '../settings';
import { BackupRunsService } from './backup-runs.service';
import { BackupsService } from './backups.service';

const START_DUE_BACKUP = new JobType('start-due-backup', '0 * * * *');

/** Each period begins at a quiet time: three in the morning, and for a week, which starts on Monday, on Friday. */
const PERIODS: Record<BackupFrequency, [unit: string, shift: string]> = {
  hourly: ['hour', '0'],
  daily: ['day', '3 hours'],
  weekly: ['week', '4 days 3 hours'],
  monthly: ['month', '3 hours'],
};

/** Asks each hour whether the current period has its backup, which also makes up for one that was missed or failed. */
@Injectable()
export class BackupScheduleService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly backups: BackupsService,
    private readonly runs: BackupRunsService,
    private readonly settings: SettingsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(START_DUE_BACKUP, () => this.startIfDue());
  }

  async startIfDue(): Promise<void> {
    const { backupFrequency, timezone } = await this.settings.get();
    const [unit, shift] = PERIODS[backupFrequency];
    const now = wallTimeAt(this.clock.now(), timezone);
    const periodStart = sql<string>`date_trunc(${unit}, ${now} - ${shift}::interval) + ${shift}::interval`;
    const { start } = await this.database.kysely
      .selectNoFrom(momentAt(periodStart, timezone).as('start'))
      .executeTakeFirstOrThrow();
    await this.backups.matchStore();
    await this.runs.requeueWaiting();
    await this.runs.request('scheduled', start);
    await this.runs.prune();
  }
}
