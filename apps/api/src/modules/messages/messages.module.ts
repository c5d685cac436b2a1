import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule, EXPORTED_COURSE, EXPORTED_LESSON } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, UsersModule } from '../users';
import { AnnouncementsService } from './announcements.service';
import { LessonQuestionsController } from './lesson-questions.controller';
import { LessonQuestionsService } from './lesson-questions.service';
import { MailboxesService } from './mailboxes.service';
import { MessagesController } from './messages.controller';
import { MessagesService } from './messages.service';
import { PostRemovalService } from './post-removal.service';
import { TeacherMessagesController } from './teacher-messages.controller';

/** A question comes with the answers to it, though not with their writers' names. */
const EXPORTED_POST = `${EXPORTED_LESSON}, content, created_at,
  (SELECT coalesce(jsonb_agg(jsonb_build_object('is_by_teacher', reply.is_by_teacher, 'content', reply.content,
     'created_at', reply.created_at) ORDER BY reply.id), '[]')
   FROM lesson_posts reply WHERE reply.question_id = lesson_posts.id) AS replies`;

const services = [MailboxesService, MessagesService, AnnouncementsService, LessonQuestionsService];

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, AuthModule, NotificationsModule, UsersModule],
  controllers: [MessagesController, LessonQuestionsController, TeacherMessagesController],
  providers: [...services, PostRemovalService],
  exports: services,
})
export class MessagesModule {
  constructor(personalData: PersonalDataService, messages: MessagesService, posts: PostRemovalService) {
    const exported = `${EXPORTED_COURSE}, is_from_teacher, subject, content, sent_at, read_at`;
    personalData.register(
      { key: 'messages.student_id', exported, erase: 'delete' },
      { key: 'messages.teacher_id', exported, erase: (teacherId) => messages.removeWrittenByTeacher(teacherId) },
      { key: 'announcements.teacher_id', exported: `${EXPORTED_COURSE}, subject, content, sent_at`, erase: 'delete' },
      { key: 'lesson_posts.user_id', exported: EXPORTED_POST, erase: (userId) => posts.removeAllBy(userId) },
    );
  }
}
