import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { AuthModule } from '../auth';
import { BackupsModule } from '../backups';
import { ContentModule } from '../content';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { ModerationModule } from '../moderation';
import { NotificationsModule } from '../notifications';
import { PaymentsModule } from '../payments';
import { ServicesModule } from '../services';
import { SettingsModule } from '../settings';
import { TeacherModule } from '../teacher';
import { TrialsModule } from '../trials';
import { UsersModule } from '../users';
import { AdminBackupsController } from './admin-backups.controller';
import { AdminBooksController } from './admin-books.controller';
import { AdminCatalogueController } from './admin-catalogue.controller';
import { AdminContentController } from './admin-content.controller';
import { AdminCouponsController } from './admin-coupons.controller';
import { AdminCoursesController } from './admin-courses.controller';
import { AdminDashboardController } from './admin-dashboard.controller';
import { AdminEmailsController } from './admin-emails.controller';
import { AdminModerationController } from './admin-moderation.controller';
import { AdminOrdersController } from './admin-orders.controller';
import { AdminPayoutsController } from './admin-payouts.controller';
import { AdminRecoveryController } from './admin-recovery.controller';
import { AdminRequestsController } from './admin-requests.controller';
import { AdminServiceTypesController } from './admin-service-types.controller';
import { AdminSettingsController } from './admin-settings.controller';
import { AdminSiteMediaController } from './admin-site-media.controller';
import { AdminStatsService } from './admin-stats.service';
import { AdminStorageController } from './admin-storage.controller';
import { AdminSystemController } from './admin-system.controller';
import { AdminTeachersController } from './admin-teachers.controller';
import { AdminUserRecordsController } from './people/admin-user-records.controller';
import { AdminUserTiesController } from './people/admin-user-ties.controller';
import { AdminUsersController } from './people/admin-users.controller';
import { StudentImport } from './people/student-import.service';
import { UserDirectory } from './people/user-directory.service';
import { SettingChanges } from './setting-changes.service';
import { AdminAuditController } from './audit-log/admin-audit.controller';
import { AuditLog } from './audit-log/audit-log.service';
import { ReportsModule } from './reports/reports.module';

@Module({
  imports: [
    ReportsModule,
    NotificationsModule,
    TeacherModule,
    ModerationModule,
    ServicesModule,
    PaymentsModule,
    TrialsModule,
    EnrollmentsModule,
    CoursesModule,
    ContentModule,
    AuthModule,
    MediaModule,
    LedgerModule,
    BackupsModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [
    AdminEmailsController,
    AdminDashboardController,
    AdminUsersController,
    AdminUserRecordsController,
    AdminUserTiesController,
    AdminTeachersController,
    AdminStorageController,
    AdminCoursesController,
    AdminCatalogueController,
    AdminAuditController,
    AdminSystemController,
    AdminModerationController,
    AdminContentController,
    AdminSiteMediaController,
    AdminRequestsController,
    AdminServiceTypesController,
    AdminOrdersController,
    AdminCouponsController,
    AdminPayoutsController,
    AdminBooksController,
    AdminSettingsController,
    AdminBackupsController,
    AdminRecoveryController,
  ],
  providers: [AdminStatsService, UserDirectory, StudentImport, SettingChanges, AuditLog],
})
export class AdminModule {}
