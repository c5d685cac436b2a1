import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuthModule } from '../auth';
import { CoursesModule, EXPORTED_COURSE } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { ReviewListsService } from './review-lists.service';
import { ReviewsController } from './reviews.controller';
import { ReviewsService } from './reviews.service';
import { TeacherReviewsController } from './teacher-reviews.controller';

@Module({
  imports: [
    AccessModule,
    EnrollmentsModule,
    CoursesModule,
    AuthModule,
    NotificationsModule,
    UsersModule,
    SettingsModule,
  ],
  controllers: [ReviewsController, TeacherReviewsController],
  providers: [ReviewsService, ReviewListsService],
  exports: [ReviewsService, ReviewListsService],
})
export class ReviewsModule {
  constructor(personalData: PersonalDataService, reviews: ReviewsService) {
    personalData.register({
      key: 'reviews.user_id',
      exported: `${EXPORTED_COURSE}, rating, comment, reply, replied_at, created_at, updated_at`,
      erase: (userId) => reviews.removeAllBy(userId),
    });
    personalData.register({
      key: 'reviews.course_id',
      name: 'review_replies',
      where: 'reply IS NOT NULL AND course_id IN (SELECT id FROM courses WHERE teacher_id = $1)',
      exported: `${EXPORTED_COURSE}, reply, replied_at`,
      erase: 'keep',
    });
  }
}
