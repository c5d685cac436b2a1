import { Module } from '@nestjs/common';
import { LedgerModule } from '../../ledger';
import { SettingsModule } from '../../settings';
import { AdminReportsController } from './admin-reports.controller';
import { CoursesReport } from './courses-report.service';
import { ReportExports } from './report-exports.service';
import { ReportSpans } from './report-spans.service';
import { RevenueReport } from './revenue-report.service';
import { SiteCounts } from './site-counts.service';
import { UsersReport } from './users-report.service';

@Module({
  imports: [LedgerModule, SettingsModule],
  controllers: [AdminReportsController],
  providers: [SiteCounts, ReportSpans, RevenueReport, UsersReport, CoursesReport, ReportExports],
  exports: [SiteCounts],
})
export class ReportsModule {}
