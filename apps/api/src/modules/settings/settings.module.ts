import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { AdminSettingsController } from './admin-settings.controller';
import { SettingChangesService } from './setting-changes.service';
import { SettingsController } from './settings.controller';
import { SettingsService } from './settings.service';
import { SiteCalendarService } from './site-calendar.service';
import { StudentUploadCapService } from './student-upload-cap.service';

@Module({
  imports: [AuditModule],
  controllers: [SettingsController, AdminSettingsController],
  providers: [SettingsService, SettingChangesService, SiteCalendarService, StudentUploadCapService],
  exports: [SettingsService, SettingChangesService, SiteCalendarService],
})
export class SettingsModule {}
