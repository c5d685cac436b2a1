import type { DeclineReason } from '../gateway/decline-reasons';

export type CardOutcome = 'approved' | 'challenged' | DeclineReason;

/** The numbers are Moyasar's published test cards, plus the 4242 card that people try first. */
const CARDS: Partial<Record<CardOutcome, string[]>> = {
  approved: ['4111111111111111', '4242424242424242', '5421080101000000', '4111114005765430'],
  challenged: ['4201320111111010'],
  unspecified: ['4201320000013020', '4123120000000000', '5105105105105100'],
  insufficient_funds: ['4201320000311101', '4123120001090000', '5457210001000092'],
  // A lost or stolen card is reported as a plain decline, so as not to tip off whoever holds it.
  declined: [
    '4201321234411220',
    '4123120001090109',
    '5204730000002514',
    '4201320131000508',
    '4123450131000508',
    '5204010101000000',
    '4201321144311528',
    '4123125276780003',
    '5105107304607225',
  ],
  expired_card: ['4201322267774310', '4123128518640738', '5105107550274126'],
  over_limit: ['4201326324640570', '4123123033308648', '5105106475101067'],
  online_payments_off: ['4111118250252531'],
  authentication_failed: [
    '4111113343111067',
    '4111116611600661',
    '4111112205628150',
    '4111115784228433',
    '4111115620358287',
  ],
};

export function outcomeOf(cardNumber: string): CardOutcome {
  return (
    (Object.keys(CARDS) as CardOutcome[]).find((outcome) => CARDS[outcome]?.includes(cardNumber)) ?? 'not_a_test_card'
  );
}
