import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { EmailDelivery } from './email-delivery.service';
import { EmailsService } from './emails.service';
import { NotificationsController } from './notifications.controller';
import { NotificationsService } from './notifications.service';
import { SubscriptionsController } from './subscriptions.controller';
import { Subscriptions } from './subscriptions.service';
import { TextMessages } from './text-messages.service';

@Module({
  imports: [UsersModule, SettingsModule],
  controllers: [NotificationsController, SubscriptionsController],
  providers: [NotificationsService, EmailsService, EmailDelivery, Subscriptions, TextMessages],
  exports: [NotificationsService, EmailsService],
})
export class NotificationsModule {
  constructor(personalData: PersonalData) {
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
