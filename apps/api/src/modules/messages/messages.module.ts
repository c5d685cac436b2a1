import { Module } from '@nestjs/common';
import type { SelectExpression } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { ColumnsOf, Tables } from '../../platform';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule, exportedCourse, exportedLesson } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { AnnouncementsService } from './announcements.service';
import { LessonQuestionsController } from './lesson-questions.controller';
import { LessonQuestionsService } from './lesson-questions.service';
import { MailboxesService } from './mailboxes.service';
import { MessagesController } from './messages.controller';
import { MessagesService } from './messages.service';
import { PostRemovalService } from './post-removal.service';
import { TeacherMessagesController } from './teacher-messages.controller';

function exportedMessage(eb: ColumnsOf<'messages'>): SelectExpression<Tables, 'messages'>[] {
  return [
    exportedCourse(eb.ref('messages.courseId')),
    'isFromTeacher',
    'isShared',
    'subject',
    'content',
    'sentAt',
    'readAt',
  ];
}

/** A question comes with the answers to it, though not with their writers' names. */
function exportedPost(eb: ColumnsOf<'lessonPosts'>): SelectExpression<Tables, 'lessonPosts'>[] {
  const replies = eb
    .selectFrom('lessonPosts as reply')
    .select(['reply.content', 'reply.format', 'reply.createdAt', 'reply.isByTeacher'])
    .whereRef('reply.questionId', '=', 'lessonPosts.id')
    .orderBy('reply.id');
  return [
    'lessonId',
    ...exportedLesson(eb.ref('lessonPosts.lessonId')),
    'content',
    'format',
    'createdAt',
    jsonArrayFrom(replies).as('replies'),
  ];
}

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, AuthModule, MediaModule, NotificationsModule, UsersModule],
  controllers: [MessagesController, LessonQuestionsController, TeacherMessagesController],
  providers: [MailboxesService, MessagesService, AnnouncementsService, LessonQuestionsService, PostRemovalService],
  exports: [LessonQuestionsService],
})
export class MessagesModule {
  constructor(personalData: PersonalDataService, messages: MessagesService, posts: PostRemovalService) {
    personalData.register(
      personalRecords('messages', 'studentId', { exported: exportedMessage, erase: 'delete' }),
      personalRecords('messages', 'teacherId', {
        exported: exportedMessage,
        erase: (teacherId) => messages.removeWrittenByTeacher(teacherId),
      }),
      personalRecords('announcements', 'teacherId', {
        exported: (eb) => [
          exportedCourse(eb.ref('announcements.courseId')),
          'intakeName',
          'subject',
          'content',
          'sentAt',
        ],
        erase: 'delete',
      }),
      personalRecords('lessonPosts', 'userId', {
        exported: exportedPost,
        erase: (userId) => posts.removeAllBy(userId),
      }),
    );
  }
}
