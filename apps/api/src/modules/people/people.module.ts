import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { AuthModule } from '../auth';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { PaymentsModule } from '../payments';
import { ServicesModule } from '../services';
import { SettingsModule } from '../settings';
import { TrialsModule } from '../trials';
import { UsersModule } from '../users';
import { AdminUserRecordsController } from './admin-user-records.controller';
import { AdminUserTiesController } from './admin-user-ties.controller';
import { AdminUsersController } from './admin-users.controller';
import { StudentImportService } from './import/student-import.service';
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
