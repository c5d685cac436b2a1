import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { MessagesModule } from '../messages';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { QuizzesModule } from '../quizzes';
import { ReviewsModule } from '../reviews';
import { ServicesModule } from '../services';
import { SettingsModule } from '../settings';
import { TutorialGatewayModule } from '../tutorial-gateway';
import { UsersModule } from '../users';
import { TeacherAnalytics } from './analytics.service';
import { ApplicationsController } from './applications.controller';
import { ApplicationsService } from './applications.service';
import { CourseTies } from './course-ties.service';
import { TeacherAnalyticsController } from './teacher-analytics.controller';
import { TeacherCouponsController } from './teacher-coupons.controller';
import { TeacherCoursesController } from './teacher-courses.controller';
import { TeacherCurriculumController } from './teacher-curriculum.controller';
import { TeacherDashboardController } from './teacher-dashboard.controller';
import { TeacherExportsController } from './teacher-exports.controller';
import { TeacherLessonsController } from './teacher-lessons.controller';
import { TeacherLibrary } from './teacher-library.service';
import { TeacherLiveController } from './teacher-live.controller';
import { TeacherMarkingController } from './teacher-marking.controller';
import { TeacherMessagesController } from './teacher-messages.controller';
import { TeacherPayoutsController } from './teacher-payouts.controller';
import { TeacherProfileController } from './teacher-profile.controller';
import { TeacherQuizzesController } from './teacher-quizzes.controller';
import { TeacherRequestsController } from './teacher-requests.controller';
import { TeacherResumableUploadsController } from './teacher-resumable-uploads.controller';
import { TeacherReviewsController } from './teacher-reviews.controller';
import { TeacherStatsService } from './teacher-stats.service';
import { TeacherUploadsController } from './teacher-uploads.controller';

@Module({
  imports: [
    NotificationsModule,
    ServicesModule,
    PaymentsModule,
    ReviewsModule,
    QuizzesModule,
    MessagesModule,
    TutorialGatewayModule,
    EnrollmentsModule,
    CoursesModule,
    AuthModule,
    MediaModule,
    LedgerModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [
    ApplicationsController,
    TeacherCoursesController,
    TeacherLessonsController,
    TeacherCurriculumController,
    TeacherQuizzesController,
    TeacherMarkingController,
    TeacherMessagesController,
    TeacherLiveController,
    TeacherUploadsController,
    TeacherResumableUploadsController,
    TeacherDashboardController,
    TeacherAnalyticsController,
    TeacherExportsController,
    TeacherCouponsController,
    TeacherPayoutsController,
    TeacherRequestsController,
    TeacherReviewsController,
    TeacherProfileController,
  ],
  providers: [ApplicationsService, CourseTies, TeacherStatsService, TeacherAnalytics, TeacherLibrary],
  exports: [ApplicationsService],
})
export class TeacherModule {}
