import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsService } from './settings.service';
import { SiteCalendar } from './site-calendar.service';
import { StudentUploadCap } from './student-upload-cap.service';

@Module({
  controllers: [SettingsController],
  providers: [SettingsService, SiteCalendar, StudentUploadCap],
  exports: [SettingsService, SiteCalendar],
})
export class SettingsModule {}
