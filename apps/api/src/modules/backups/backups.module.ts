import { Module } from '@nestjs/common';
import { Archives } from '../../platform';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { BackupRuns } from './backup-runs.service';
import { BackupSchedule } from './backup-schedule.service';
import { BackupsService } from './backups.service';

@Module({
  imports: [NotificationsModule, SettingsModule, AuditModule],
  providers: [Archives, BackupRuns, BackupsService, BackupSchedule],
  exports: [BackupsService],
})
export class BackupsModule {}
