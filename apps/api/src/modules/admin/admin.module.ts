import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { AuditModule } from '../audit';
import { LedgerModule } from '../ledger';
import { MediaModule } from '../media';
import { PaymentsModule } from '../payments';
import { SettingsModule } from '../settings';
import { AdminDashboardController } from './admin-dashboard.controller';
import { AdminStatsService } from './admin-stats.service';
import { AdminSystemController } from './admin-system.controller';
import { AdminAuditController } from './audit-log/admin-audit.controller';
import { AuditLogService } from './audit-log/audit-log.service';
import { ConsoleChangesInterceptor } from './audit-log/console-changes.interceptor';
import { AdminReportsController } from './reports/admin-reports.controller';
import { CoursesReportService } from './reports/courses-report.service';
import { ReportExportsService } from './reports/report-exports.service';
import { ReportSpansService } from './reports/report-spans.service';
import { RevenueReportService } from './reports/revenue-report.service';
import { SiteCountsService } from './reports/site-counts.service';
import { UsersReportService } from './reports/users-report.service';

@Module({
  imports: [PaymentsModule, MediaModule, LedgerModule, SettingsModule, AuditModule],
  controllers: [AdminDashboardController, AdminReportsController, AdminAuditController, AdminSystemController],
  providers: [
    AdminStatsService,
    SiteCountsService,
    ReportSpansService,
    RevenueReportService,
    UsersReportService,
    CoursesReportService,
    ReportExportsService,
    AuditLogService,
    { provide: APP_INTERCEPTOR, useClass: ConsoleChangesInterceptor },
  ],
})
export class AdminModule {}
