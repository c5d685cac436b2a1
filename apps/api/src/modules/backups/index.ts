export * from './backup-runs.service';
export * from './backup-schedule.service';
export * from './backup.entity';
export * from './backups.module';
export * from './backups.service';
