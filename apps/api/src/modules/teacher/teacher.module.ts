import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { ReviewsModule } from '../reviews';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { AdminStorageController } from './applications/admin-storage.controller';
import { AdminTeachersController } from './applications/admin-teachers.controller';
import { ApplicationsController } from './applications/applications.controller';
import { ApplicationsService } from './applications/applications.service';
import { TeacherAnalyticsController } from './dashboard/teacher-analytics.controller';
import { TeacherAnalyticsService } from './dashboard/teacher-analytics.service';
import { TeacherDashboardController } from './dashboard/teacher-dashboard.controller';
import { TeacherStatsService } from './dashboard/teacher-stats.service';
import { CourseStaffController } from './staff/course-staff.controller';
import { CourseStaffService } from './staff/course-staff.service';

@Module({
  imports: [
    AccessModule,
    NotificationsModule,
    ReviewsModule,
    CoursesModule,
    EnrollmentsModule,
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
    AdminStorageController,
    AdminTeachersController,
    CourseStaffController,
  ],
  providers: [ApplicationsService, TeacherStatsService, TeacherAnalyticsService, CourseStaffService],
})
export class TeacherModule {}
