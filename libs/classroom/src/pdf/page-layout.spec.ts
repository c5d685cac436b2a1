import { offsetOf, pageTops, placeAt } from './page-layout';

it('keeps the reader on the same line when the zoom changes, or an earlier page proves to have another shape', () => {
  const place = placeAt(pageTops([1, 1, 1], 92), 250);

  expect(place).toBe(2.5);
  expect(offsetOf(pageTops([1, 1, 1], 192), place)).toBe(500);
  expect(offsetOf(pageTops([0.5, 1, 1], 92), place)).toBe(204);
});

it('stays within the pages when a phone scrolls past either end', () => {
  const tops = pageTops([1, 1], 92);

  expect([placeAt(tops, -30), placeAt(tops, 900)]).toEqual([0, 2]);
});
