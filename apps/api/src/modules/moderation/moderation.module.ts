import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { MessagesModule } from '../messages';
import { NotificationsModule } from '../notifications';
import { ReviewsModule } from '../reviews';
import { PersonalData, UsersModule } from '../users';
import { ModerationController } from './moderation.controller';
import { Moderation } from './moderation.service';
import { ReportedContent } from './reported-content.service';

@Module({
  imports: [MessagesModule, ReviewsModule, AccessModule, CoursesModule, NotificationsModule, UsersModule, AuditModule],
  controllers: [ModerationController],
  providers: [Moderation, ReportedContent],
  exports: [Moderation],
})
export class ModerationModule {
  constructor(personalData: PersonalData) {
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
