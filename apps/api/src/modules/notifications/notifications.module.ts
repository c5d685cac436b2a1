import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { EmailDeliveryService } from './email-delivery.service';
import { EmailsService } from './emails.service';
import { NotificationsController } from './notifications.controller';
import { NotificationsService } from './notifications.service';
import { SubscriptionsController } from './subscriptions.controller';
import { SubscriptionsService } from './subscriptions.service';
import { TextMessagesService } from './text-messages.service';
import { AdminEmailsController } from './admin-emails.controller';

@Module({
  imports: [UsersModule, SettingsModule],
  controllers: [NotificationsController, SubscriptionsController, AdminEmailsController],
  providers: [NotificationsService, EmailsService, EmailDeliveryService, SubscriptionsService, TextMessagesService],
  exports: [NotificationsService, EmailsService],
})
export class NotificationsModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      { key: 'notifications.user_id', exported: 'wording, created_at, read_at, texted_at', erase: 'delete' },
      {
        key: 'emails.user_id',
        exported: 'recipient, subject, status, last_error, created_at, sent_at',
        erase: 'delete',
      },
    );
  }
}
