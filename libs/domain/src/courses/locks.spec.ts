import { classesNeeded } from './items';
import { locksOf } from './locks';

const day = (number) => new Date(Date.UTC(2027, 0, number));
const OPEN = { opensAt: null, opensAfterDays: null, releasedAt: null, endsAt: null, isExpected: true };

function locks(items, { on, start = 1, isOfIntake = false }) {
  const all = items.map((item, id) => ({ ...OPEN, id, ...item }));
  const found = locksOf(all, { at: day(start), isOfIntake }, day(on));
  return all.map(({ id }) => {
    const lock = found.get(id);
    return lock ? `${lock.reason} ${lock.opensAt?.getUTCDate() ?? lock.itemId}` : 'open';
  });
}

it('an item with a date and days opens at the later of the two', () => {
  const items = [
    { opensAt: day(5), opensAfterDays: 7 },
    { opensAt: day(9), opensAfterDays: 7 },
  ];
  expect(locks(items, { on: 2 })).toEqual(['date 8', 'date 9']);
  expect(locks(items, { on: 8 })).toEqual(['open', 'date 9']);
});

it('before an intake begins, only previews, its classes and what it releases early are open', () => {
  const items = [
    {},
    { opensAfterDays: 7 },
    { isPreview: true },
    { endsAt: day(4) },
    { releasedAt: day(2), opensAfterDays: 7 },
  ];
  expect(locks(items, { on: 3, start: 10, isOfIntake: true })).toEqual([
    'intake 10',
    'date 17',
    'open',
    'open',
    'open',
  ]);
});

it('a missed class is passed over, and the item before it still holds', () => {
  const items = [{}, { endsAt: day(4) }, { waitsForPrevious: true }];
  expect(locks(items, { on: 3 })[2]).toBe('previous 1');
  expect(locks(items, { on: 5 })[2]).toBe('previous 0');
  expect(locks(items.with(0, { isDone: true }), { on: 5 })[2]).toBe('open');
});

it('nothing waits for a class that comes after the student’s intake', () => {
  const items = [{ isDone: true }, { endsAt: day(30), isExpected: false }, { waitsForPrevious: true }];
  expect(locks(items, { on: 3 })[2]).toBe('open');
});

it.each([
  [0, 4, 0],
  [75, 4, 3],
  [70, 3, 3],
  [50, 0, 1],
])('%i percent of %i classes is %i', (percent, classes, needed) => {
  expect(classesNeeded(percent, classes)).toBe(needed);
});
