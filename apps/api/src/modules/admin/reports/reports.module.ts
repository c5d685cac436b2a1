import { Module } from '@nestjs/common';
import { LedgerModule } from '../../ledger';
import { SettingsModule } from '../../settings';
import { AdminReportsController } from './admin-reports.controller';
import { CoursesReportService } from './courses-report.service';
import { ReportExportsService } from './report-exports.service';
import { ReportSpansService } from './report-spans.service';
import { RevenueReportService } from './revenue-report.service';
import { SiteCountsService } from './site-counts.service';
import { UsersReportService } from './users-report.service';

@Module({
  imports: [LedgerModule, SettingsModule],
  controllers: [AdminReportsController],
  providers: [
    SiteCountsService,
    ReportSpansService,
    RevenueReportService,
    UsersReportService,
    CoursesReportService,
    ReportExportsService,
  ],
  exports: [SiteCountsService],
})
export class ReportsModule {}
