import { randomUUID } from 'node:crypto';
import { VAT_PERCENT } from '@mirqat/domain';
import { Injectable, Logger } from '@nestjs/common';
import { Clock, Database, Transactional, unguessableCode } from '../../platform';
import { SettingsService } from '../settings';
import { PaymentGateway } from './gateway/payment-gateway';
import { Order } from './order.entity';
import { OrdersService } from './orders.service';
import { paymentErrors } from './payments.errors';
import type { PaymentRequest } from './payments.requests';
import { Settlement } from './settlement.service';

/** Something for sale, at the price that the server gives it. */
export type Offer = Pick<
  Order,
  'subjectType' | 'subjectId' | 'courseId' | 'title' | 'titleAr' | 'amount' | 'teacherId'
>;

/** Takes payment for any offer. What is then delivered is up to the handlers of `OrderPaid`. */
@Injectable()
export class Checkout {
  private readonly logger = new Logger(Checkout.name);

  constructor(
    private readonly database: Database,
    private readonly orders: OrdersService,
    private readonly gateway: PaymentGateway,
    private readonly settlement: Settlement,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  /**
   * The order is committed before the card is charged, so a crash at any point leaves a record for reconciliation.
   * `makeOffer` runs in the transaction that stores the order.
   */
  async pay(buyerId: number, makeOffer: () => Promise<Offer>, payment: PaymentRequest): Promise<Order> {
    const order = await this.open(buyerId, makeOffer, payment);
    const { gatewayPaymentId: paymentId, amount, currency } = order;
    if (paymentId && payment.cardDetails) {
      const returnUrl = `/api/payments/return/${paymentId}`;
      await this.gateway
        .charge({ paymentId, amount, currency, card: payment.cardDetails, returnUrl })
        .catch((error: unknown) => {
          this.logger.error({ err: error, orderId: order.id }, 'The outcome of a charge is not known yet');
        });
    }
    return this.settlement.settle(order);
  }

  @Transactional()
  private async open(buyerId: number, makeOffer: () => Promise<Offer>, payment: PaymentRequest): Promise<Order> {
    const offer = await makeOffer();
    const isFree = offer.amount === 0;
    if (payment.expectedAmount !== undefined && payment.expectedAmount !== offer.amount)
      throw paymentErrors.PRICE_CHANGED();
    if (!isFree && !payment.cardDetails) throw paymentErrors.CARD_REQUIRED();
    const { currency, vatNumber, teacherSharePercent } = await this.settings.get();
    const id = await this.database.insertUnlessTaken(Order, {
      ...offer,
      transactionId: unguessableCode(),
      status: 'pending',
      buyerId,
      contactEmail: payment.customerInfo?.email ?? null,
      contactPhone: payment.customerInfo?.phone ?? null,
      currency,
      vatPercent: vatNumber ? VAT_PERCENT : 0,
      teacherPercent: offer.teacherId === null ? 0 : teacherSharePercent,
      gateway: isFree ? null : this.gateway.name,
      gatewayPaymentId: isFree ? null : randomUUID(),
      createdAt: this.clock.now(),
    });
    // The unique index allows one live order for each buyer and subject, however many requests race.
    if (id === null) throw paymentErrors.PAYMENT_IN_PROGRESS();
    return this.orders.get({ id });
  }
}
