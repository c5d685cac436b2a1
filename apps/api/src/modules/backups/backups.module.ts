import { Module } from '@nestjs/common';
import { ArchivesService } from '../../platform';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { BackupRunsService } from './backup-runs.service';
import { BackupScheduleService } from './backup-schedule.service';
import { BackupsService } from './backups.service';
import { AdminBackupsController } from './admin-backups.controller';

@Module({
  imports: [NotificationsModule, SettingsModule, AuditModule],
  controllers: [AdminBackupsController],
  providers: [ArchivesService, BackupRunsService, BackupsService, BackupScheduleService],
  exports: [BackupsService],
})
export class BackupsModule {}
