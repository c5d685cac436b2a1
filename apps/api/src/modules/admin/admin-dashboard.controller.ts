import type { Language } from '@mirqat/domain';
import { Controller, Get, Query } from '@nestjs/common';
import { Access, CallerLanguage, Returns, ReturnsPage, type Page } from '../../platform';
import {
  EarningsService,
  OrderListQuery,
  OrdersService,
  OrderWithBuyerResponse,
  presentOrderWithBuyer,
  RevenueResponse,
} from '../payments';
import { AdminStatsResponse, AdminStatsService } from './admin-stats.service';

@Controller('admin')
export class AdminDashboardController {
  constructor(
    private readonly stats: AdminStatsService,
    private readonly earnings: EarningsService,
    private readonly orders: OrdersService,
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

  @Get('orders')
  @Access('admin')
  @ReturnsPage(OrderWithBuyerResponse)
  async listAllOrders(
    @Query() query: OrderListQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderWithBuyerResponse>> {
    return (await this.orders.list(query)).map((order) => presentOrderWithBuyer(order, language));
  }
}
