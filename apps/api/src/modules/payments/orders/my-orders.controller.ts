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
  type Actor,
  type Page,
} from '../../../platform';
import { CheckoutService } from '../checkout/checkout.service';
import { OrdersService } from './orders.service';
import { OrderListQuery } from '../payments.requests';
import { OrderResponse, presentOrder } from '../payments.responses';
import { RefundsService } from '../refunds/refunds.service';

@Controller('user/orders')
export class MyOrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly checkout: CheckoutService,
    private readonly refunds: RefundsService,
    private readonly clock: ClockService,
  ) {}

  @Get()
  @Access('signed-in')
  @ReturnsPage(OrderResponse)
  async listMyOrders(
    @Caller() buyer: Actor,
    @Query() query: OrderListQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderResponse>> {
    return (await this.orders.list(query, buyer.id)).map((order) => presentOrder(order, language, this.clock.now()));
  }

  @Get(':id')
  @Access('signed-in')
  @Returns(OrderResponse)
  async getMyOrder(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.orders.get({ id, buyerId: buyer.id }), language, this.clock.now());
  }

  /** Gives up a payment that waits for 3-D Secure. An order that is already decided comes back as it is. */
  @Post(':id/cancel')
  @Access('signed-in')
  @Returns(OrderResponse)
  async cancelPayment(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.checkout.cancel(buyer.id, id), language, this.clock.now());
  }

  @Post(':id/refund-request')
  @Access('signed-in')
  @Returns(OrderResponse)
  async requestRefund(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonRequest,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.refunds.request(buyer, id, reason), language, this.clock.now());
  }
}
