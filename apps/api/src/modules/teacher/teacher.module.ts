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
import { TeacherAnalyticsService } from './dashboard/teacher-analytics.service';
import { ApplicationsController } from './applications/applications.controller';
import { ApplicationsService } from './applications/applications.service';
import { CourseTiesService } from './applications/course-ties.service';
import { TeacherAnalyticsController } from './dashboard/teacher-analytics.controller';
import { TeacherDashboardController } from './dashboard/teacher-dashboard.controller';
import { TeacherExportsController } from './dashboard/teacher-exports.controller';
import { TeacherStatsService } from './dashboard/teacher-stats.service';
import { AdminStorageController } from './applications/admin-storage.controller';
import { AdminTeachersController } from './applications/admin-teachers.controller';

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

    TeacherDashboardController,
    TeacherAnalyticsController,
    TeacherExportsController,
    AdminStorageController,
    AdminTeachersController,
  ],
  providers: [ApplicationsService, CourseTiesService, TeacherStatsService, TeacherAnalyticsService],
  exports: [ApplicationsService],
})
export class TeacherModule {}
