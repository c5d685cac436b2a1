import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule, EXPORTED_COURSE } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalData, UsersModule } from '../users';
import { AnnouncementsService } from './announcements.service';
import { LessonQuestionsController } from './lesson-questions.controller';
import { LessonQuestions } from './lesson-questions.service';
import { Mailboxes } from './mailboxes.service';
import { MessagesController } from './messages.controller';
import { MessagesService } from './messages.service';

const services = [Mailboxes, MessagesService, AnnouncementsService, LessonQuestions];

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, AuthModule, NotificationsModule, UsersModule],
  controllers: [MessagesController, LessonQuestionsController],
  providers: services,
  exports: services,
})
export class MessagesModule {
  constructor(personalData: PersonalData) {
    const exported = `${EXPORTED_COURSE}, is_from_teacher, subject, content, sent_at, read_at`;
    personalData.register(
      { key: 'messages.student_id', exported, erase: 'delete' },
      { key: 'messages.teacher_id', exported, erase: 'delete' },
      { key: 'announcements.teacher_id', exported: `${EXPORTED_COURSE}, subject, content, sent_at`, erase: 'delete' },
      { key: 'lesson_posts.user_id', exported: 'lesson_id, content, created_at', erase: 'delete' },
    );
  }
}
