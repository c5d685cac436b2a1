import fc from 'fast-check';
import { spreadAmount, sumOf } from './spread';

const spread = (amount, weights) => spreadAmount(amount, weights, (weight) => weight).map(([, part]) => part);

it.each([
  [100, [100, 100, 100], [34, 33, 33]],
  [1000, [19_900, 4900, 0], [802, 198, 0]],
  [1, [1, 2], [0, 1]],
  [0, [0, 0], [0, 0]],
  [250, [200], [250]],
])('spreads %d over %j as %j', (amount, weights, parts) => {
  expect(spread(amount, weights)).toEqual(parts);
});

it('refuses to spread an amount over nothing', () => {
  expect(() => spread(1, [0])).toThrow(RangeError);
  expect(() => spread(1, [])).toThrow(RangeError);
});

it('gives parts that add up, each within a halala of its proportion and within its weight', () => {
  const weights = fc.array(fc.oneof(fc.nat(3), fc.nat(2_000_000_000)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(weights, fc.nat(1000), (all, thousandths) => {
      const whole = sumOf(all);
      const amount = Math.floor((whole * thousandths) / 1000);
      const parts = spread(amount, all);
      expect(sumOf(parts)).toBe(amount);
      for (const [index, part] of parts.entries()) {
        expect(part).toBeLessThanOrEqual(all[index]);
        expect(Math.abs(part - (whole && (amount * all[index]) / whole))).toBeLessThan(1);
      }
    }),
    { seed: 20_261_231 },
  );
});
