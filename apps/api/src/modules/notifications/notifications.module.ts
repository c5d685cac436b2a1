import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { EmailsService } from './emails.service';
import { NotificationsController } from './notifications.controller';
import { NotificationsService } from './notifications.service';

@Module({
  imports: [UsersModule, SettingsModule],
  controllers: [NotificationsController],
  providers: [NotificationsService, EmailsService],
  exports: [NotificationsService, EmailsService],
})
export class NotificationsModule {}
