import type { CardExpiry, Currency, MinorUnits } from '@mirqat/domain';
import type { DeclineReason } from './decline-reasons';

/** Held in memory for one request. Never stored, never logged. */
export interface Card {
  number: string;
  expiry: CardExpiry;
  cvv: string;
  holderName: string;
}

export interface Charge {
  /** Chosen and stored by us before the call. A gateway charges one id at most once. */
  paymentId: string;
  amount: MinorUnits;
  currency: Currency;
  card: Card;
  /** Where the browser comes back to after a challenge. */
  returnUrl: string;
}

/** A payment as the gateway sees it now. */
export interface GatewayPayment {
  id: string;
  status: 'pending' | 'paid' | 'failed';
  amount: MinorUnits;
  currency: string;
  /** Where the buyer must go to finish 3-D Secure, while it is pending. */
  challengeUrl: string | null;
  declineReason: DeclineReason | null;
  cardLastFour: string | null;
}

/**
 * A card processor. Either call may throw, which means "unknown", never "not charged". Neither is made inside a
 * transaction.
 */
export abstract class PaymentGateway {
  abstract readonly name: string;
  /** True when no real money moves, which checkout must say. */
  abstract readonly isTest: boolean;

  /** Returns nothing on purpose: only what `find` reports is believed. */
  abstract charge(charge: Charge): Promise<void>;
  /** Null when the gateway never received it. A pending payment must turn paid or failed in time by itself. */
  abstract find(paymentId: string): Promise<GatewayPayment | null>;
}
