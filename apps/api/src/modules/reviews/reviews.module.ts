import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule, exportedCourse } from '../courses';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { ReviewListsService } from './review-lists.service';
import { ReviewsController } from './reviews.controller';
import { ReviewsService } from './reviews.service';
import { TeacherReviewsController } from './teacher-reviews.controller';

@Module({
  imports: [AccessModule, CoursesModule, AuthModule, NotificationsModule, UsersModule, SettingsModule],
  controllers: [ReviewsController, TeacherReviewsController],
  providers: [ReviewsService, ReviewListsService],
  exports: [ReviewsService, ReviewListsService],
})
export class ReviewsModule {
  constructor(personalData: PersonalDataService, reviews: ReviewsService) {
    personalData.register(
      personalRecords('reviews', 'userId', {
        exported: (eb) => [
          exportedCourse(eb.ref('reviews.courseId')),
          'rating',
          'comment',
          'reply',
          'repliedAt',
          'createdAt',
          'updatedAt',
        ],
        erase: (userId) => reviews.removeAllBy(userId),
      }),
      personalRecords('reviews', 'courseId', {
        name: 'review_replies',
        where: (eb, teacherId) =>
          eb('reply', 'is not', null).and(
            'courseId',
            'in',
            eb.selectFrom('courses').select('courses.id').where('teacherId', '=', teacherId),
          ),
        exported: (eb) => [exportedCourse(eb.ref('reviews.courseId')), 'reply', 'repliedAt'],
        erase: 'keep',
      }),
    );
  }
}
