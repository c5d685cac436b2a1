import { Module } from '@nestjs/common';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { PaymentsModule } from '../payments';
import { TeacherModule } from '../teacher';
import { UsersModule } from '../users';
import { AdminCoursesController } from './admin-courses.controller';
import { AdminDashboardController } from './admin-dashboard.controller';
import { AdminStatsService } from './admin-stats.service';
import { AdminTeachersController } from './admin-teachers.controller';
import { AdminUsersController } from './admin-users.controller';

@Module({
  imports: [TeacherModule, PaymentsModule, CoursesModule, AuthModule, MediaModule, LedgerModule, UsersModule],
  controllers: [AdminDashboardController, AdminUsersController, AdminTeachersController, AdminCoursesController],
  providers: [AdminStatsService],
})
export class AdminModule {}
