import fc from 'fast-check';
import { parseAmount, proportionOf, splitSale, toDecimal } from './money';

describe('parseAmount', () => {
  it.each([
    ['١٤٩٫٥٠', 14950],
    ['149,50', 14950],
    ['149.5 ر.س', 14950],
    ['1,299', 129900],
    ['١٬٢٩٩', 129900],
    ['1,299.05', 129905],
    [34.9, 3490],
    [0, 0],
  ])('reads %s', (input, amount) => expect(parseAmount(input)).toBe(amount));

  it.each(['-5', '10.005', '0,005', 'abc', '', '1e3', '1.2.3', 10.005])('refuses %s', (input) =>
    expect(parseAmount(input)).toBeNull(),
  );

  it('reads back every amount that the API writes', () => {
    fc.assert(
      fc.property(fc.nat(100_000_000), (amount) => parseAmount(toDecimal(amount)) === amount),
      { seed: 1 },
    );
  });
});

describe('splitSale', () => {
  it.each([
    [20000, 0, { vat: 0, teacherShare: 14000, platformShare: 6000 }],
    [11500, 15, { vat: 1500, teacherShare: 7000, platformShare: 3000 }],
    [2966, 0, { vat: 0, teacherShare: 2076, platformShare: 890 }],
    [5, 0, { vat: 0, teacherShare: 4, platformShare: 1 }],
  ])('divides %d with %d%% VAT', (paid, vatPercent, split) =>
    expect(splitSale(paid, { vatPercent, teacherPercent: 70 })).toEqual(split),
  );

  it('rounds half up', () => expect(proportionOf(3490, 15, 100)).toBe(524));

  it('never gives a negative part', () => {
    fc.assert(
      fc.property(fc.nat(100_000_000), fc.nat(100), (paid, teacherPercent) =>
        Object.values(splitSale(paid, { vatPercent: 15, teacherPercent })).every(
          (part) => Number.isInteger(part) && part >= 0,
        ),
      ),
      { seed: 1 },
    );
  });
});
