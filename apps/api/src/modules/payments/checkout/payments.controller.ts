import type { Company, Language } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  ClockService,
  IdParam,
  RateLimitsService,
  OpenDuringMaintenance,
  Returns,
  ReturnsNothing,
  ReturnsOrNull,
  ReturnsRedirect,
  UuidParam,
  type Actor,
  type RateLimit,
} from '../../../platform';
import { CompanyResponse } from '../../zatca';
import { CourseSalesService } from '../courses/course-sales.service';
import { AccountAlarmService } from '../gateway/account-alarm.service';
import { PaymentGateway } from '../gateway/payment-gateway';
import { OrdersService } from '../orders/orders.service';
import { CoursePriceQuery, PurchaseCourseRequest, TokenRefusalRequest } from '../payments.requests';
import {
  CheckoutOptionsResponse,
  CoursePriceResponse,
  paymentPathOf,
  presentPurchase,
  PurchaseResponse,
} from '../payments.responses';
import { SettlementService } from './settlement.service';

/** For each buyer. It slows down the guessing of coupons. */
const COUPON_ATTEMPTS: RateLimit = { name: 'coupon-attempts', attempts: 60, perSeconds: 10 * 60 };

/** For each buyer. Each report is a line in the log and a call to the gateway. */
const TOKEN_REFUSALS: RateLimit = { name: 'token-refusals', attempts: 10, perSeconds: 10 * 60 };

@Controller()
export class PaymentsController {
  constructor(
    private readonly sales: CourseSalesService,
    private readonly orders: OrdersService,
    private readonly settlement: SettlementService,
    private readonly gateway: PaymentGateway,
    private readonly alarm: AccountAlarmService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  @Get('payments/options')
  @Access('anyone')
  @Returns(CheckoutOptionsResponse)
  getCheckoutOptions(): CheckoutOptionsResponse {
    const { name, isTest, tokens } = this.gateway;
    return { gateway: name, isTest, tokens };
  }

  /** The company that the buyer last gave at checkout. */
  @Get('payments/last-company')
  @Access('signed-in')
  @ReturnsOrNull(CompanyResponse)
  getLastCompany(@Caller() buyer: Actor): Promise<Company | null> {
    return this.orders.lastCompanyOf(buyer.id);
  }

  /** The storefront reports that the gateway refused the site's key or account. */
  @Post('payments/token-refusals')
  @Access('signed-in')
  @ReturnsNothing()
  async reportTokenRefusal(@Caller() buyer: Actor, @Body() { gatewayStatus }: TokenRefusalRequest): Promise<void> {
    await this.limits.spend(TOKEN_REFUSALS, buyer.id);
    await this.alarm.hearOfTokenRefusal(buyer.id, gatewayStatus);
  }

  /** What a purchase would cost now. It reserves nothing. */
  @Get('courses/:id/price')
  @Access('signed-in')
  @Returns(CoursePriceResponse)
  async priceCourse(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @Query() { couponCode, intakeId }: CoursePriceQuery,
  ): Promise<CoursePriceResponse> {
    if (couponCode) await this.limits.spend(COUPON_ATTEMPTS, buyer.id);
    return this.sales.quote(buyer, id, intakeId, couponCode);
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
    return presentPurchase(await this.sales.purchase(buyer, body), language, this.clock.now());
  }

  /** Open to anyone because a bank's app may return in another browser. It proves nothing; the gateway is asked. */
  @Get('payments/return/:id')
  @Access('anyone')
  @OpenDuringMaintenance()
  @ReturnsRedirect()
  async returnFromChallenge(@UuidParam() gatewayPaymentId: string, @Res() response: Response): Promise<void> {
    const order = await this.orders.get({ gatewayPaymentId });
    if (order.status === 'pending' || order.declineReason === 'cancelled') await this.settlement.settle(order);
    response.redirect(`${paymentPathOf(order)}?order=${order.id}`);
  }
}
