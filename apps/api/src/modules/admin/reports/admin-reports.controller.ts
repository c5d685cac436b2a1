import type { ReportPeriod } from '@mirqat/domain';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access, Returns, ReturnsFile } from '../../../platform';
import { CoursesReportService } from './courses-report.service';
import { ReportExportsService } from './report-exports.service';
import { ReportSpansService } from './report-spans.service';
import { PeriodParam, ReportExportQuery, ReportQuery } from './reports.requests';
import {
  CoursesReportResponse,
  PerformanceReportResponse,
  RevenueReportResponse,
  UsersReportResponse,
} from './reports.responses';
import { RevenueReportService } from './revenue-report.service';
import { UsersReportService } from './users-report.service';

const PERIOD_IN_PATH = { name: 'period', type: Number };

/** Each report takes its period as `?period=30` or as `/30`. */
@Controller('admin/reports')
export class AdminReportsController {
  constructor(
    private readonly spans: ReportSpansService,
    private readonly revenue: RevenueReportService,
    private readonly users: UsersReportService,
    private readonly courses: CoursesReportService,
    private readonly exports: ReportExportsService,
  ) {}

  @Get('revenue')
  @Access('admin')
  @Returns(RevenueReportResponse)
  async getRevenueReport(@Query() { period }: ReportQuery): Promise<RevenueReportResponse> {
    return this.revenue.over(await this.spans.of(period));
  }

  @Get('revenue/:period')
  @ApiParam(PERIOD_IN_PATH)
  @Access('admin')
  @Returns(RevenueReportResponse)
  getRevenueReportByPath(@PeriodParam() period: ReportPeriod): Promise<RevenueReportResponse> {
    return this.getRevenueReport({ period });
  }

  @Get('users')
  @Access('admin')
  @Returns(UsersReportResponse)
  async getUsersReport(@Query() { period }: ReportQuery): Promise<UsersReportResponse> {
    return this.users.over(await this.spans.of(period));
  }

  @Get('users/:period')
  @ApiParam(PERIOD_IN_PATH)
  @Access('admin')
  @Returns(UsersReportResponse)
  getUsersReportByPath(@PeriodParam() period: ReportPeriod): Promise<UsersReportResponse> {
    return this.getUsersReport({ period });
  }

  @Get('courses')
  @Access('admin')
  @Returns(CoursesReportResponse)
  async getCoursesReport(@Query() { period }: ReportQuery): Promise<CoursesReportResponse> {
    return this.courses.over(await this.spans.of(period));
  }

  @Get('courses/:period')
  @ApiParam(PERIOD_IN_PATH)
  @Access('admin')
  @Returns(CoursesReportResponse)
  getCoursesReportByPath(@PeriodParam() period: ReportPeriod): Promise<CoursesReportResponse> {
    return this.getCoursesReport({ period });
  }

  @Get('performance')
  @Access('admin')
  @Returns(PerformanceReportResponse)
  getPerformanceReport(@Query() _query: ReportQuery): Promise<PerformanceReportResponse> {
    return this.courses.performance();
  }

  @Get('performance/:period')
  @ApiParam(PERIOD_IN_PATH)
  @Access('admin')
  @Returns(PerformanceReportResponse)
  getPerformanceReportByPath(@PeriodParam() period: ReportPeriod): Promise<PerformanceReportResponse> {
    return this.getPerformanceReport({ period });
  }

  @Get('export')
  @Access('admin')
  @ReturnsFile()
  exportReport(@Query() query: ReportExportQuery, @Res() response: Response): Promise<void> {
    return this.exports.reply(response, query);
  }
}
