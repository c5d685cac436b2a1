import {
  discountOn,
  LEAST_CARD_AMOUNT,
  spreadAmount,
  sumOf,
  toDecimal,
  VAT_PERCENT,
  type MinorUnits,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { SettingsService } from '../../settings';
import type { Coupon } from '../coupons/coupon.entity';
import { CouponsService, covers } from '../coupons/coupons.service';
import type { Order } from '../orders/order.entities';
import type { NewLine } from '../orders/orders.service';
import type { Offer } from '../orders/sale-kind';
import { paymentErrors } from '../payments.errors';

export interface Pricing extends Pick<Order, 'amount' | 'couponId' | 'couponCode' | 'currency' | 'vatNumber'> {
  vatPercent: number;
  lines: NewLine[];
}

/** A coupon applies once, to the sum of the offers that it covers, and is then spread over them by their prices. */
function discountsOf(offers: Offer[], coupon: Coupon | null): [Offer, MinorUnits][] {
  const coveredPrice = (offer: Offer): MinorUnits => (coupon && covers(coupon, offer) ? offer.amount : 0);
  const covered = sumOf(offers.map(coveredPrice));
  const discount = coupon ? discountOn(covered, coupon) : 0;
  // A remainder that no card could be charged is let go, so that a coupon never costs more than it promised.
  const isChargeable = sumOf(offers.map(({ amount }) => amount)) - discount >= LEAST_CARD_AMOUNT;
  return spreadAmount(isChargeable ? discount : covered, offers, coveredPrice);
}

/** Turns offers into an order's lines, with today's rates and a coupon. */
@Injectable()
export class PricingService {
  constructor(
    private readonly coupons: CouponsService,
    private readonly settings: SettingsService,
  ) {}

  /** Call in a transaction, which holds the settings and the coupon until it ends. */
  async of(offers: Offer[], buyerId: number, couponCode: string | undefined): Promise<Pricing> {
    // Before the coupon, which a change of time zone locks while it holds the settings.
    const { currency, vatNumber, teacherSharePercent } = await this.settings.hold();
    const coupon = couponCode === undefined ? null : await this.coupons.claim(couponCode, offers, buyerId);
    const vatPercent = vatNumber ? VAT_PERCENT : 0;
    const lines = discountsOf(offers, coupon).map(([offer, discount]) => ({
      ...offer,
      amount: offer.amount - discount,
      discount,
      vatPercent,
      teacherPercent: offer.teacherId === null ? 0 : teacherSharePercent,
    }));
    const amount = sumOf(lines.map((line) => line.amount));
    if (amount > 0 && amount < LEAST_CARD_AMOUNT)
      throw paymentErrors.AMOUNT_TOO_SMALL({ min: toDecimal(LEAST_CARD_AMOUNT) });
    const couponId = coupon?.id ?? null;
    return { amount, couponId, couponCode: coupon?.code ?? null, currency, vatNumber, vatPercent, lines };
  }
}
