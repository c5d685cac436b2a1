import fc from 'fast-check';
import { discountOn, splitRefund } from './billing';
import { cardBrand } from './card-brand';
import { splitSale } from './money';
import { zatcaQrText } from './zatca';

it.each([
  [
    'Bobs Records',
    '310122393500003',
    '2022-04-25T15:30:00Z',
    100000,
    15000,
    'AQxCb2JzIFJlY29yZHMCDzMxMDEyMjM5MzUwMDAwMwMUMjAyMi0wNC0yNVQxNTozMDowMFoEBzEwMDAuMDAFBjE1MC4wMA==',
  ],
  // From the tests of SallaApp/ZATCA.
  [
    'سلة',
    '1234567891',
    '2021-07-12T14:25:09Z',
    10000,
    1500,
    'AQbYs9mE2KkCCjEyMzQ1Njc4OTEDFDIwMjEtMDctMTJUMTQ6MjU6MDlaBAYxMDAuMDAFBTE1LjAw',
  ],
])('encodes the published ZATCA vector of %s', (sellerName, vatNumber, moment, total, vat, encoded) =>
  expect(zatcaQrText({ sellerName, vatNumber, issuedAt: new Date(moment), total, vat })).toBe(encoded),
);

it.each([
  [127, [127]],
  [128, [0x81, 128]],
  [255, [0x81, 255]],
])('gives a name of %i bytes the length %j in a ZATCA code', (size, length) => {
  const sellerName = 'م'.repeat(Math.floor(size / 2)) + 'x'.repeat(size % 2);
  const code = zatcaQrText({ sellerName, vatNumber: '310122393500003', issuedAt: new Date(0), total: 115, vat: 15 });
  const start = [1, ...length, ...Buffer.from(sellerName), 2, 15];

  expect([...Buffer.from(code, 'base64').subarray(0, start.length)]).toEqual(start);
});

it('rounds a discount half up, and never past the price', () => {
  expect(discountOn(3490, { percentOff: 15, amountOff: null })).toBe(524);
  expect(discountOn(3490, { percentOff: null, amountOff: 5000 })).toBe(3490);
});

it('a sale refunded in any pieces is reversed exactly', () => {
  const pieces = fc.array(fc.integer({ min: 1, max: 100_000 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(pieces, fc.nat(100), (amounts, teacherPercent) => {
      const sale = splitSale(
        amounts.reduce((a, b) => a + b),
        { vatPercent: 15, teacherPercent },
      );
      const left = { ...sale };
      let refunded = 0;
      for (const amount of amounts) {
        for (const [part, taken] of Object.entries(splitRefund(sale, refunded, amount))) left[part] -= taken;
        refunded += amount;
      }
      expect(left).toEqual({ vat: 0, teacherShare: 0, platformShare: 0 });
    }),
    { seed: 1 },
  );
});

it('tells mada from Visa, and names nothing before it can', () =>
  expect(['4201 32', '4111 11', '5421 08', '3782 82', '4201'].map(cardBrand)).toEqual([
    'mada',
    'visa',
    'mastercard',
    'amex',
    null,
  ]));
