export type CardBrand = 'mada' | 'visa' | 'mastercard' | 'amex';

/**
 * mada cards share Visa's and Mastercard's ranges, so only a list tells them apart. This one is partial. It only labels
 * the field: the gateway decides how a card is charged.
 */
const MADA_PREFIXES = `420132 440533 440647 440795 446404 446672 457865 457997 458456 462220 468540 474491 483010 484783
  489317 493428 504300 521076 529415 530906 535989 536023 537767 543357 557606 588845 588848 604906 636120 9682`.split(
  /\s+/,
);

/** Of a number that may be only partly typed. */
export function cardBrand(typed: string): CardBrand | null {
  const digits = typed.replace(/\D/g, '');
  if (MADA_PREFIXES.some((prefix) => digits.startsWith(prefix))) return 'mada';
  if (digits.length < 6) return null;
  if (digits.startsWith('4')) return 'visa';
  if (/^3[47]/.test(digits)) return 'amex';
  return /^(5[1-5]|2[2-7])/.test(digits) ? 'mastercard' : null;
}
