import { Module } from '@nestjs/common';
import { AdminUserRecordsController } from './admin-user-records.controller';
import { UsersModule } from '../users';
import { EnrollmentsModule } from '../enrollments';
import { PaymentsModule } from '../payments';
import { TrialsModule } from '../trials';
import { ServicesModule } from '../services';
import { AdminUserTiesController } from './admin-user-ties.controller';
import { AdminUsersController } from './admin-users.controller';
import { AuthModule } from '../auth';
import { SettingsModule } from '../settings';
import { AuditModule } from '../audit';
import { StudentImportService } from './import/student-import.service';
import { CoursesModule } from '../courses';
import { UserDirectoryService } from './user-directory.service';

@Module({
  imports: [
    UsersModule,
    EnrollmentsModule,
    PaymentsModule,
    TrialsModule,
    ServicesModule,
    AuthModule,
    SettingsModule,
    AuditModule,
    CoursesModule,
  ],
  controllers: [AdminUserRecordsController, AdminUserTiesController, AdminUsersController],
  providers: [StudentImportService, UserDirectoryService],
})
export class PeopleModule {}
