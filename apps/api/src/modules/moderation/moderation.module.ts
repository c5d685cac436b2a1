import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { MessagesModule } from '../messages';
import { NotificationsModule } from '../notifications';
import { ReviewsModule } from '../reviews';
import { PersonalDataService, UsersModule } from '../users';
import { ModerationController } from './moderation.controller';
import { ModerationService } from './moderation.service';
import { ReportedContentService } from './reported-content.service';
import { AdminModerationController } from './admin-moderation.controller';

@Module({
  imports: [MessagesModule, ReviewsModule, AccessModule, CoursesModule, NotificationsModule, UsersModule, AuditModule],
  controllers: [ModerationController, AdminModerationController],
  providers: [ModerationService, ReportedContentService],
  exports: [ModerationService],
})
export class ModerationModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      {
        key: 'content_reports.reporter_id',
        exported: 'subject, reason, details, status, created_at, resolved_at',
        erase: 'delete',
      },
      // An author's copy would tell them what was reported, and so hint at who reported it.
      { key: 'content_reports.author_id', exported: null, erase: 'delete' },
    );
  }
}
