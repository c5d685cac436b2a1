import { Controller, Get } from '@nestjs/common';
import { Access, Returns } from '../../platform';
import { EarningsService, RevenueResponse } from '../payments';
import { AdminStatsService } from './admin-stats.service';
import { AdminStatsResponse } from './admin.responses';

@Controller('admin')
export class AdminDashboardController {
  constructor(
    private readonly stats: AdminStatsService,
    private readonly earnings: EarningsService,
  ) {}

  @Get('stats')
  @Access('admin')
  @Returns(AdminStatsResponse)
  getAdminStats(): Promise<AdminStatsResponse> {
    return this.stats.overview();
  }

  @Get('revenue')
  @Access('admin')
  @Returns(RevenueResponse)
  getRevenue(): Promise<RevenueResponse> {
    return this.earnings.ofSite();
  }
}
