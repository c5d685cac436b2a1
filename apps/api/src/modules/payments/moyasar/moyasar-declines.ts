import type { DeclineReason } from '../gateway/decline-reasons';

/**
 * From Moyasar's pages "Payment Errors" and "3DS Errors". The first that matches, since a 3-D Secure message names its
 * own cause after the prefix. A lost or stolen card is a plain decline, so as not to tip off whoever holds it.
 */
const DECLINES: [RegExp, DeclineReason][] = [
  [/lost|stolen|fraud|security failure/i, 'declined'],
  [/blocked/i, 'blocked'],
  [/insufficient/i, 'insufficient_funds'],
  [/expired card|card has expired/i, 'expired_card'],
  [/secure code|security code|cv[cv]/i, 'wrong_code'],
  [/invalid card|determine card|referred/i, 'wrong_number'],
  [/relationship not found/i, 'brand_not_taken'],
  [/exceeds.*(authentication|challenges)/i, 'authentication_failed'],
  [/exceeds/i, 'over_limit'],
  [/attempted but not available|not.enrolled|authentication_(attempted|not_available)/i, 'online_payments_off'],
  [/abandon|expired/i, 'abandoned'],
  [/timed?.?out|connection|dns error|service (error|busy)|unavailable|error occurred at/i, 'bank_unreachable'],
  [/3-?d.?s|authenticat|enroll?/i, 'authentication_failed'],
  [/declined|unspecified failure/i, 'declined'],
];

export const declineReasonOf = (message: string): DeclineReason =>
  DECLINES.find(([pattern]) => pattern.test(message))?.[1] ?? 'unspecified';
