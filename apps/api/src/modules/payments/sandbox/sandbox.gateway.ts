import { isCardExpired, type MinorUnits } from '@mirqat/domain';
import { StartupError } from '@mirqat/server-runtime';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { ClockService, Config, DatabaseService, MINUTE_MS } from '../../../platform';
import { GatewayRefusal, PaymentGateway, type Charge, type GatewayPayment } from '../gateway/payment-gateway';
import { SandboxPayment } from './sandbox-payment.entity';
import { outcomeOf, type CardOutcome } from './test-cards';

export const SANDBOX = 'sandbox';

const CHALLENGE_LIFETIME_MS = 15 * MINUTE_MS;

function stateAfter(outcome: CardOutcome): Pick<SandboxPayment, 'status' | 'declineReason'> {
  if (outcome === 'approved') return { status: 'paid', declineReason: null };
  if (outcome === 'challenged') return { status: 'pending', declineReason: null };
  return { status: 'failed', declineReason: outcome };
}

/** A gateway that moves no money. The card's number decides the outcome. */
@Injectable()
export class SandboxGateway extends PaymentGateway {
  readonly name = SANDBOX;
  readonly tokens = null;
  readonly isTest = true;

  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
    config: Config,
  ) {
    super();
    if (!config.moyasar && !config.allowsSandboxPayments) {
      throw new StartupError(
        'The sandbox gateway gives courses away for test cards. To run it in production, set ALLOW_SANDBOX_PAYMENTS=true.',
      );
    }
  }

  checkTokens(): Promise<void> {
    return Promise.resolve();
  }

  async charge({ paymentId, amount, currency, source: card, returnUrl }: Charge): Promise<void> {
    if (typeof card === 'string') throw new GatewayRefusal('The sandbox issues no tokens');
    const createdAt = this.clock.now();
    const state = stateAfter(isCardExpired(card.expiry, createdAt) ? 'expired_card' : outcomeOf(card.number));
    await this.database.insertUnlessTaken(SandboxPayment, {
      id: paymentId,
      ...state,
      amount,
      currency,
      cardLastFour: card.number.slice(-4),
      returnUrl,
      createdAt,
    });
  }

  async find(paymentId: string): Promise<GatewayPayment | null> {
    const payment = await this.current(paymentId);
    if (!payment) return null;
    const { id, status, amount, refunded, currency, declineReason, cardLastFour } = payment;
    return {
      id,
      status,
      amount,
      refunded,
      currency,
      declineReason,
      cardLastFour,
      challengeUrl: status === 'pending' ? `/sandbox/3ds/${id}` : null,
    };
  }

  async *listSince(moment: Date): AsyncGenerator<GatewayPayment> {
    const where = [{ createdAt: MoreThanOrEqual(moment) }, { refunded: MoreThanOrEqual(1) }];
    for (const { id, createdAt, returnUrl } of await this.database.tx.findBy(SandboxPayment, where)) {
      const payment = await this.find(id);
      if (payment) yield { ...payment, origin: { createdAt, returnUrl } };
    }
  }

  /** One for each payment, as in Moyasar's own test mode. */
  async refund({ id }: Pick<GatewayPayment, 'id'>, amount: MinorUnits): Promise<void> {
    const refundable = { id, status: 'paid' as const, refunded: 0, amount: MoreThanOrEqual(amount) };
    const { affected } = await this.database.tx.update(SandboxPayment, refundable, { refunded: amount });
    if (!affected) throw new GatewayRefusal('The payment is already refunded, or was never paid');
  }

  /** The first answer stands. */
  async answerChallenge(paymentId: string, isApproved: boolean): Promise<SandboxPayment | null> {
    await this.expireIfAbandoned(paymentId);
    await this.database.tx.update(
      SandboxPayment,
      { id: paymentId, status: 'pending' },
      stateAfter(isApproved ? 'approved' : 'authentication_failed'),
    );
    return this.current(paymentId);
  }

  async current(paymentId: string): Promise<SandboxPayment | null> {
    await this.expireIfAbandoned(paymentId);
    return this.database.tx.findOneBy(SandboxPayment, { id: paymentId });
  }

  private async expireIfAbandoned(id: string): Promise<void> {
    const createdAt = LessThanOrEqual(new Date(this.clock.now().getTime() - CHALLENGE_LIFETIME_MS));
    await this.database.tx.update(SandboxPayment, { id, status: 'pending', createdAt }, stateAfter('abandoned'));
  }
}
