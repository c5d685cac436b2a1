import type { CardExpiry, Currency, MinorUnits } from '@mirqat/domain';
import type { DeclineReason } from './decline-reasons';

/** Held in memory for one request. Never stored, never logged. */
export interface Card {
  number: string;
  expiry: CardExpiry;
  cvv: string;
  holderName: string;
}

/** What a payment says of its order, for the gateway's dashboard. Whoever has the publishable key may read it. */
export interface ChargeLabel {
  /** The order's `transactionId`. */
  orderNumber: string;
  description: string;
  subjectType: string;
  subjectId: number;
  buyerId: number;
}

export interface Charge {
  /** Chosen and stored by us before the call. A gateway charges one id at most once. */
  paymentId: string;
  amount: MinorUnits;
  currency: Currency;
  label: ChargeLabel;
  /** A token for a gateway that has `tokens`, and otherwise a card. */
  source: Card | string;
  /** The storefront's path that the browser comes back to after a challenge. */
  returnUrl: string;
}

interface PaymentOrigin {
  createdAt: Date | null;
  returnUrl: string | null;
  description?: string | null;
  /** These came with the charge, and so are the ids of the site that made it. */
  transactionId?: string;
  buyerId?: number;
  courseId?: number;
}

/** A payment as the gateway sees it now. One that was refunded is still `paid`. */
export interface GatewayPayment {
  id: string;
  status: 'pending' | 'paid' | 'failed';
  amount: MinorUnits;
  /** All that has gone back so far, by whoever's hand. */
  refunded: MinorUnits;
  currency: string;
  /** Where the buyer must go to finish 3-D Secure, while it is pending. */
  challengeUrl: string | null;
  declineReason: DeclineReason | null;
  cardLastFour: string | null;
  /** What the gateway can tell of a payment that no order explains. */
  origin?: PaymentOrigin;
}

/** The gateway said no, and so certainly did nothing. */
export class GatewayRefusal extends Error {}

/** It refuses the site's keys or account, so no card can pay until the site's owner acts. */
export class AccountRefusal extends GatewayRefusal {}

/** A card processor. Any other error than a `GatewayRefusal` means "unknown". No call is made inside a transaction. */
export abstract class PaymentGateway {
  abstract readonly name: string;
  /** True when no real money moves, which checkout must say. */
  abstract readonly isTest: boolean;
  /** Where a browser exchanges a card for a token. Null for the sandbox, which takes the card itself. */
  abstract readonly tokens: { url: string; publishableKey: string } | null;

  /** Throws an `AccountRefusal` if no browser could get a token. It makes none. */
  abstract checkTokens(): Promise<void>;

  /** Returns nothing on purpose: only what `find` reports is believed. */
  abstract charge(charge: Charge): Promise<void>;

  /** Null when the gateway never received it. A pending payment must turn paid or failed in time by itself. */
  abstract find(paymentId: string): Promise<GatewayPayment | null>;

  /** Every payment made since a moment, and every earlier one with a refund. Some may come twice. */
  abstract listSince(moment: Date): AsyncIterable<GatewayPayment>;

  /** Not safe to repeat: `find` first. A gateway may take only one refund for each payment. */
  abstract refund(payment: Pick<GatewayPayment, 'id' | 'currency'>, amount: MinorUnits): Promise<void>;
}
