import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsService } from './settings.service';
import { SiteCalendar } from './site-calendar.service';

@Module({
  controllers: [SettingsController],
  providers: [SettingsService, SiteCalendar],
  exports: [SettingsService, SiteCalendar],
})
export class SettingsModule {}
