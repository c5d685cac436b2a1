import { randomUUID } from 'node:crypto';
import { definePhrases, discountOn, LEAST_CARD_AMOUNT, toDecimal, VAT_PERCENT, type MinorUnits } from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import {
  ClockService,
  commonErrors,
  DatabaseService,
  RateLimitsService,
  say,
  Transactional,
  unguessableCode,
  type RateLimit,
} from '../../../platform';
import { SettingsService } from '../../settings';
import { DeparturesService } from '../../users';
import type { Coupon } from '../coupons/coupon.entity';
import { CouponsService } from '../coupons/coupons.service';
import { AccountAlarmService } from '../gateway/account-alarm.service';
import { AccountRefusal, GatewayRefusal, PaymentGateway, type ChargeLabel } from '../gateway/payment-gateway';
import { OrderOutcomesService } from './order-outcomes.service';
import { Order } from '../orders/order.entity';
import { OrdersService } from '../orders/orders.service';
import { paymentErrors } from '../payments.errors';
import { PaymentRequest } from '../payments.requests';
import { SettlementService } from './settlement.service';

/** Something for sale, at the price that the server gives it. */
export type Offer = Pick<
  Order,
  'subjectType' | 'subjectId' | 'courseId' | 'title' | 'titleAr' | 'amount' | 'teacherId'
>;

export type Pricing = Pick<
  Order,
  'amount' | 'discount' | 'couponId' | 'couponCode' | 'currency' | 'vatPercent' | 'vatNumber' | 'teacherPercent'
>;

interface CouponClaim {
  buyerId: number;
  couponCode: string | undefined;
}

const text = definePhrases('chargeLabel', { service: { ar: 'خدمة أكاديمية', en: 'An academic service' } });

/** For each buyer. It slows down the testing of stolen cards. */
const PAYMENT_ATTEMPTS: RateLimit = { name: 'payment-attempts', attempts: 60, perSeconds: 10 * 60 };

/** A service's title is its student's own words, which stay here. */
function labelOf({ transactionId, subjectType, subjectId, titleAr, buyerId }: Order): ChargeLabel {
  const item = subjectType === 'course' ? titleAr : say('ar', text.service);
  return { orderNumber: transactionId, description: `${transactionId} - ${item}`, subjectType, subjectId, buyerId };
}

/** A remainder that no card could be charged is let go, so that a coupon never costs more than it promised. */
function chargeableDiscount(price: MinorUnits, coupon: Coupon): MinorUnits {
  const discount = discountOn(price, coupon);
  return price - discount < LEAST_CARD_AMOUNT ? price : discount;
}

/** Takes payment for any offer. What is then delivered is up to the handlers of `OrderPaid`. */
@Injectable()
export class CheckoutService {
  private readonly logger = new Logger(CheckoutService.name);

  constructor(
    private readonly database: DatabaseService,
    private readonly orders: OrdersService,
    private readonly coupons: CouponsService,
    private readonly gateway: PaymentGateway,
    private readonly alarm: AccountAlarmService,
    private readonly settlement: SettlementService,
    private readonly outcomes: OrderOutcomesService,
    private readonly settings: SettingsService,
    private readonly departures: DeparturesService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async price(offer: Offer, claim: CouponClaim | undefined): Promise<Pricing> {
    // Before the coupon, which a change of time zone locks while it holds the settings.
    const { currency, vatNumber, teacherSharePercent } = await this.settings.hold();
    const coupon =
      claim?.couponCode === undefined ? null : await this.coupons.claim(claim.couponCode, offer, claim.buyerId);
    const discount = coupon ? chargeableDiscount(offer.amount, coupon) : 0;
    const amount = offer.amount - discount;
    if (amount > 0 && amount < LEAST_CARD_AMOUNT)
      throw paymentErrors.AMOUNT_TOO_SMALL({ min: toDecimal(LEAST_CARD_AMOUNT) });
    return {
      amount,
      discount,
      couponId: coupon?.id ?? null,
      couponCode: coupon?.code ?? null,
      currency,
      vatNumber,
      vatPercent: vatNumber ? VAT_PERCENT : 0,
      teacherPercent: offer.teacherId === null ? 0 : teacherSharePercent,
    };
  }

  /**
   * The order is committed before the card is charged, so a crash at any point leaves a record for reconciliation.
   * `makeOffer` runs in the transaction that stores the order.
   */
  async pay(buyerId: number, makeOffer: () => Promise<Offer>, payment: PaymentRequest): Promise<Order> {
    await this.limits.spend(PAYMENT_ATTEMPTS, buyerId);
    if (this.gateway.tokens && payment.cardDetails) throw paymentErrors.TOKEN_REQUIRED();
    const source = this.gateway.tokens ? payment.paymentToken : payment.cardDetails;
    const order = await this.open(buyerId, makeOffer, payment, source !== undefined);
    const { id, gatewayPaymentId: paymentId, amount, currency } = order;
    try {
      if (paymentId && source)
        await this.gateway.charge({
          paymentId,
          amount,
          currency,
          label: labelOf(order),
          source,
          returnUrl: `/api/payments/return/${paymentId}`,
        });
    } catch (error) {
      this.logger.error({ err: error, orderId: id }, 'A charge was refused, or its outcome is not known yet');
      if (error instanceof GatewayRefusal) {
        await this.outcomes.fail(id, error instanceof AccountRefusal ? 'account_refused' : 'not_accepted');
        if (error instanceof AccountRefusal) await this.alarm.raise(error);
        return this.orders.get({ id });
      }
    }
    return this.settlement.settle(order);
  }

  /**
   * Gives up a challenge, so that another card can pay. The bank's page cannot be closed from here: if the buyer
   * finishes it after all, that payment is late and goes back.
   */
  async cancel(buyerId: number, id: number): Promise<Order> {
    const asked = await this.orders.get({ id, buyerId });
    if (asked.status !== 'pending') return asked;
    // It may have been paid a moment ago.
    await this.settlement.settleOrThrow(asked).catch((error: unknown) => {
      this.logger.error({ err: error, orderId: id }, 'Could not settle an order before cancelling it');
      throw paymentErrors.NOT_SETTLED();
    });
    const order = await this.orders.get({ id });
    // With no challenge, it is the bank that has yet to answer, and the buyer cannot take that back.
    if (order.status === 'pending' && order.challengeUrl === null) throw paymentErrors.PAYMENT_IN_PROGRESS();
    await this.outcomes.fail(id, 'cancelled');
    return this.orders.get({ id });
  }

  @Transactional()
  private async open(
    buyerId: number,
    makeOffer: () => Promise<Offer>,
    payment: PaymentRequest,
    hasCard: boolean,
  ): Promise<Order> {
    if (!(await this.departures.detain(buyerId))) throw commonErrors.SIGN_IN_REQUIRED();
    const offer = await makeOffer();
    // A teacher who was deleted just now took their courses off sale, which making the offer again reports.
    if (offer.teacherId !== null && !(await this.departures.detain(offer.teacherId))) await makeOffer();
    const pricing = await this.price(offer, { buyerId, couponCode: payment.couponCode });
    const isFree = pricing.amount === 0;
    if (payment.expectedAmount !== undefined && payment.expectedAmount !== pricing.amount)
      throw paymentErrors.PRICE_CHANGED();
    if (!isFree && !hasCard) throw paymentErrors.CARD_REQUIRED();
    const id = await this.database.insertUnlessTaken(Order, {
      ...offer,
      ...pricing,
      transactionId: unguessableCode(),
      status: 'pending',
      buyerId,
      contactEmail: payment.customerInfo?.email ?? null,
      contactPhone: payment.customerInfo?.phone ?? null,
      gateway: isFree ? null : this.gateway.name,
      gatewayPaymentId: isFree ? null : randomUUID(),
      createdAt: this.clock.now(),
    });
    // The unique index allows one live order for each buyer and subject, however many requests race.
    if (id === null) throw paymentErrors.PAYMENT_IN_PROGRESS();
    return this.orders.get({ id });
  }
}
