import { Module } from '@nestjs/common';
import { AuthModule } from '../auth';
import { ContentModule } from '../content';
import { CoursesModule } from '../courses';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { ModerationModule } from '../moderation';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { ServicesModule } from '../services';
import { TeacherModule } from '../teacher';
import { UsersModule } from '../users';
import { AdminContentController } from './admin-content.controller';
import { AdminCoursesController } from './admin-courses.controller';
import { AdminDashboardController } from './admin-dashboard.controller';
import { AdminEmailsController } from './admin-emails.controller';
import { AdminRequestsController } from './admin-requests.controller';
import { AdminModerationController } from './admin-moderation.controller';
import { AdminStatsService } from './admin-stats.service';
import { AdminStorageController } from './admin-storage.controller';
import { AdminTeachersController } from './admin-teachers.controller';
import { AdminUsersController } from './admin-users.controller';

@Module({
  imports: [
    NotificationsModule,
    TeacherModule,
    ModerationModule,
    ServicesModule,
    PaymentsModule,
    CoursesModule,
    ContentModule,
    AuthModule,
    MediaModule,
    LedgerModule,
    UsersModule,
  ],
  controllers: [
    AdminEmailsController,
    AdminDashboardController,
    AdminUsersController,
    AdminTeachersController,
    AdminStorageController,
    AdminCoursesController,
    AdminModerationController,
    AdminContentController,
    AdminRequestsController,
  ],
  providers: [AdminStatsService],
})
export class AdminModule {}
