import type { BackupFrequency } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, JobsService, JobType } from '../../platform';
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
    const { start } = await this.database.row<{ start: Date }>(
      `SELECT (date_trunc($3, ($1::timestamptz AT TIME ZONE $2) - $4::interval) + $4::interval) AT TIME ZONE $2 AS start`,
      [this.clock.now(), timezone, ...PERIODS[backupFrequency]],
    );
    await this.backups.matchStore();
    await this.runs.requeueWaiting();
    await this.runs.request('scheduled', start);
    await this.runs.prune();
  }
}
