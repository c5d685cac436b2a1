import { randomUUID } from 'node:crypto';
import { discountOn, LEAST_CARD_AMOUNT, toDecimal, VAT_PERCENT } from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import { Clock, Database, RateLimits, Transactional, unguessableCode, type RateLimit } from '../../platform';
import { SettingsService } from '../settings';
import { Coupons } from './coupons/coupons.service';
import { GatewayRefusal, PaymentGateway } from './gateway/payment-gateway';
import { OrderOutcomes } from './order-outcomes.service';
import { Order } from './order.entity';
import { OrdersService } from './orders.service';
import { paymentErrors } from './payments.errors';
import { PaymentRequest } from './payments.requests';
import { Settlement } from './settlement.service';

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

/** For each buyer. It slows down the testing of stolen cards. */
const PAYMENT_ATTEMPTS: RateLimit = { name: 'payment-attempts', attempts: 60, perSeconds: 10 * 60 };

/** Takes payment for any offer. What is then delivered is up to the handlers of `OrderPaid`. */
@Injectable()
export class Checkout {
  private readonly logger = new Logger(Checkout.name);

  constructor(
    private readonly database: Database,
    private readonly orders: OrdersService,
    private readonly coupons: Coupons,
    private readonly gateway: PaymentGateway,
    private readonly settlement: Settlement,
    private readonly outcomes: OrderOutcomes,
    private readonly settings: SettingsService,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async price(offer: Offer, claim: CouponClaim | undefined): Promise<Pricing> {
    const coupon =
      claim?.couponCode === undefined ? null : await this.coupons.claim(claim.couponCode, offer, claim.buyerId);
    const discount = coupon ? discountOn(offer.amount, coupon) : 0;
    const amount = offer.amount - discount;
    if (amount > 0 && amount < LEAST_CARD_AMOUNT)
      throw paymentErrors.AMOUNT_TOO_SMALL({ min: toDecimal(LEAST_CARD_AMOUNT) });
    const { currency, vatNumber, teacherSharePercent } = await this.settings.hold();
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
          source,
          returnUrl: `/api/payments/return/${paymentId}`,
        });
    } catch (error) {
      this.logger.error({ err: error, orderId: id }, 'A charge was refused, or its outcome is not known yet');
      if (error instanceof GatewayRefusal) {
        await this.outcomes.fail(id, 'not_accepted');
        return this.orders.get({ id });
      }
    }
    return this.settlement.settle(order);
  }

  @Transactional()
  private async open(
    buyerId: number,
    makeOffer: () => Promise<Offer>,
    payment: PaymentRequest,
    hasCard: boolean,
  ): Promise<Order> {
    const offer = await makeOffer();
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
