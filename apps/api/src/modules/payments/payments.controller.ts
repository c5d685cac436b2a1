import type { Language } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  IdParam,
  RateLimits,
  Returns,
  ReturnsPage,
  ReturnsRedirect,
  UuidParam,
  type Actor,
  type Page,
  type RateLimit,
} from '../../platform';
import { CourseSales } from './course-sales.service';
import { PaymentGateway } from './gateway/payment-gateway';
import { OrdersService } from './orders.service';
import { OrderListQuery, PurchaseCourseRequest } from './payments.requests';
import { CheckoutOptionsResponse, OrderResponse, presentOrder, PurchaseResponse } from './payments.responses';
import { Settlement } from './settlement.service';

/** For each buyer. It slows down the testing of stolen cards. */
const PAYMENT_ATTEMPTS: RateLimit = { attempts: 60, perSeconds: 10 * 60 };

@Controller()
export class PaymentsController {
  constructor(
    private readonly sales: CourseSales,
    private readonly orders: OrdersService,
    private readonly settlement: Settlement,
    private readonly gateway: PaymentGateway,
    private readonly limits: RateLimits,
  ) {}

  @Get('payments/options')
  @Access('anyone')
  @Returns(CheckoutOptionsResponse)
  getCheckoutOptions(): CheckoutOptionsResponse {
    return { gateway: this.gateway.name, isTest: this.gateway.isTest };
  }

  /** A declined card is an answer, not an error: `success` is false and `message` says why. */
  @Post('course/purchase')
  @Access('signed-in')
  @Returns(PurchaseResponse)
  async purchaseCourse(
    @Caller() buyer: Actor,
    @Body() body: PurchaseCourseRequest,
    @CallerLanguage() language: Language,
  ): Promise<PurchaseResponse> {
    await this.limits.spend(PAYMENT_ATTEMPTS, buyer.id);
    const order = await this.sales.purchase(buyer, body);
    return { success: order.status === 'paid', ...presentOrder(order, language) };
  }

  /** Open to anyone because a bank's app may return in another browser. It proves nothing; the gateway is asked. */
  @Get('payments/return/:id')
  @Access('anyone')
  @ReturnsRedirect()
  async returnFromChallenge(@UuidParam() gatewayPaymentId: string, @Res() response: Response): Promise<void> {
    const order = await this.settlement.settle(await this.orders.get({ gatewayPaymentId }));
    response.redirect(`/course/${order.subjectId}/payment?order=${order.id}`);
  }

  @Get('user/orders')
  @Access('signed-in')
  @ReturnsPage(OrderResponse)
  async listMyOrders(
    @Caller() buyer: Actor,
    @Query() query: OrderListQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderResponse>> {
    return (await this.orders.list(query, buyer.id)).map((order) => presentOrder(order, language));
  }

  @Get('user/orders/:id')
  @Access('signed-in')
  @Returns(OrderResponse)
  async getMyOrder(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.orders.get({ id, buyerId: buyer.id }), language);
  }
}
