import type { Language } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  CallerLanguage,
  ClockService,
  IdParam,
  ReasonRequest,
  Returns,
  ReturnsPage,
  SafeToRetry,
  type Actor,
  type Page,
} from '../../../platform';
import { AuditService } from '../../audit';
import { OrderListQuery, RefundOrderRequest } from '../payments.requests';
import { OrderFileResponse } from './order-files.responses';
import { OrderFilesService } from './order-files.service';
import { OrdersService } from './orders.service';
import { OrderWithBuyerResponse, presentOrderWithBuyer } from '../payments.responses';
import { paymentErrors } from '../payments.errors';
import { RefundsService } from '../refunds/refunds.service';
import { SettlementService } from '../checkout/settlement.service';

@Controller('admin/orders')
export class AdminOrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly files: OrderFilesService,
    private readonly refunds: RefundsService,
    private readonly settlement: SettlementService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(OrderWithBuyerResponse)
  async listAllOrders(
    @Query() query: OrderListQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderWithBuyerResponse>> {
    return (await this.orders.list(query)).map((order) => presentOrderWithBuyer(order, language, this.clock.now()));
  }

  @Get(':id')
  @Access('admin')
  @Returns(OrderFileResponse)
  getAnyOrder(@IdParam() id: number, @CallerLanguage() language: Language): Promise<OrderFileResponse> {
    return this.files.of(id, language);
  }

  @Post(':id/refund')
  @Access('admin')
  @Returns(OrderFileResponse)
  @SafeToRetry({ callsOutside: true })
  async refundOrder(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: RefundOrderRequest,
    @CallerLanguage() language: Language,
  ): Promise<OrderFileResponse> {
    await this.refunds.refund(admin, id, body);
    return this.files.of(id, language);
  }

  /** For a flagged payment whose automatic refund failed. */
  @Post(':id/retry-refund')
  @Access('admin')
  @Returns(OrderFileResponse)
  async retryRefund(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderFileResponse> {
    await this.refunds.retry(admin, id);
    return this.files.of(id, language);
  }

  @Post(':id/decline-refund')
  @Access('admin')
  @Returns(OrderFileResponse)
  async declineRefund(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonRequest,
    @CallerLanguage() language: Language,
  ): Promise<OrderFileResponse> {
    await this.refunds.decline(admin, id, reason);
    return this.files.of(id, language);
  }

  /** Asks the gateway now, as a webhook would have. */
  @Post(':id/settle')
  @Access('admin')
  @Returns(OrderFileResponse)
  async settleOrder(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderFileResponse> {
    const order = await this.orders.get({ id });
    await this.audit.record(admin, 'order.checked', id);
    await this.settlement.settleOrThrow(order).catch(() => {
      throw paymentErrors.NOT_SETTLED();
    });
    return this.files.of(id, language);
  }
}
