import type { MinorUnits } from './money';

export const sumOf = (amounts: readonly MinorUnits[]): MinorUnits => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * Divides an amount among items in proportion to their weights, so that the parts add up to it exactly. Each part is
 * rounded down, and the halalas left over go to the items that lost most by that, the earlier ones first. No part is
 * more than its weight unless the amount is more than all the weights.
 */
export function spreadAmount<Item>(
  amount: MinorUnits,
  items: readonly Item[],
  weightOf: (item: Item) => MinorUnits,
): [Item, MinorUnits][] {
  if (amount === 0) return items.map((item) => [item, 0]);
  const whole = BigInt(sumOf(items.map(weightOf)));
  if (whole === 0n) throw new RangeError('An amount cannot be spread over items that have no weight');
  const parts = items.map((item) => {
    const exact = BigInt(amount) * BigInt(weightOf(item));
    return { item, part: Number(exact / whole), lost: Number(exact % whole) };
  });
  const leftOver = amount - sumOf(parts.map(({ part }) => part));
  for (const loser of [...parts].sort((one, other) => other.lost - one.lost).slice(0, leftOver)) loser.part += 1;
  return parts.map(({ item, part }) => [item, part]);
}
