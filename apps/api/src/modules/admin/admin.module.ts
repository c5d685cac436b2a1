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
import { AdminDashboardController } from './admin-dashboard.controller';
import { AdminSettingsController } from './admin-settings.controller';
import { AdminStatsService } from './admin-stats.service';
import { AdminSystemController } from './admin-system.controller';
import { SettingChangesService } from './setting-changes.service';
import { AdminAuditController } from './audit-log/admin-audit.controller';
import { AuditLogService } from './audit-log/audit-log.service';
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
  controllers: [AdminDashboardController, AdminAuditController, AdminSystemController, AdminSettingsController],
  providers: [AdminStatsService, SettingChangesService, AuditLogService],
})
export class AdminModule {}
