import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { MediaModule } from '../media';
import { MessagesModule } from '../messages';
import { NotificationsModule } from '../notifications';
import { ReviewsModule } from '../reviews';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { ModerationController } from './moderation.controller';
import { ModerationService } from './moderation.service';
import { ReportedContentService } from './reported-content.service';
import { AdminModerationController } from './admin-moderation.controller';

@Module({
  imports: [
    MessagesModule,
    ReviewsModule,
    AccessModule,
    CoursesModule,
    MediaModule,
    NotificationsModule,
    UsersModule,
    AuditModule,
  ],
  controllers: [ModerationController, AdminModerationController],
  providers: [ModerationService, ReportedContentService],
})
export class ModerationModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('contentReports', 'reporterId', {
        exported: ['subject', 'reason', 'details', 'status', 'createdAt', 'resolvedAt'],
        erase: 'delete',
      }),
      // An author's copy would tell them what was reported, and so hint at who reported it.
      personalRecords('contentReports', 'authorId', { exported: null, erase: 'delete' }),
    );
  }
}
