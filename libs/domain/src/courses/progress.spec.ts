import fc from 'fast-check';
import { courseProgress, isWatchedThrough, mergeWatched } from './progress';

it.each([
  [0, 0, 0],
  [2, 3, 66],
  [4, 5, 80],
  [199, 200, 99],
])('counts %d of %d lessons as %d%%', (done, all, percent) => expect(courseProgress(done, all)).toBe(percent));

it('completes a video at 90% played, not by seeking to its end', () => {
  expect(
    isWatchedThrough(
      mergeWatched(
        [
          [0, 50],
          [40, 90],
        ],
        100,
      ),
      100,
    ),
  ).toBe(true);
  expect(
    isWatchedThrough(
      mergeWatched(
        [
          [0, 10],
          [95, 400],
        ],
        100,
      ),
      100,
    ),
  ).toBe(false);
});

it('gives the same ranges whatever the order or repetition of reports', () => {
  const ranges = fc.array(fc.tuple(fc.nat(120), fc.nat(120)));
  fc.assert(
    fc.property(ranges, ranges, (first, second) => {
      expect(mergeWatched([...mergeWatched([...second, ...first], 100), ...first], 100)).toEqual(
        mergeWatched([...first, ...second], 100),
      );
    }),
    { seed: 1 },
  );
});
