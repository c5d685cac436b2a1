import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsService } from './settings.service';
import { SiteCalendarService } from './site-calendar.service';
import { StudentUploadCapService } from './student-upload-cap.service';

@Module({
  controllers: [SettingsController],
  providers: [SettingsService, SiteCalendarService, StudentUploadCapService],
  exports: [SettingsService, SiteCalendarService],
})
export class SettingsModule {}
