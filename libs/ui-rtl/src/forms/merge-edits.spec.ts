import fc from 'fast-check';
import { changesBetween, mergeEdits } from './merge-edits';

describe('two edits of one record', () => {
  const base = { title: 'أساسيات', price: '100', isOpen: true };

  it('keep each other’s fields', () => {
    const merged = mergeEdits({ base, mine: { ...base, title: 'متقدم' }, theirs: { ...base, price: '80' } }, 'mine');

    expect(merged).toEqual({ values: { title: 'متقدم', price: '80', isOpen: true }, conflicts: [] });
  });

  it('do not conflict over the same change', () => {
    const both = { ...base, price: '80' };

    expect(mergeEdits({ base, mine: both, theirs: both }, 'mine')).toEqual({ values: both, conflicts: [] });
  });

  it.each([
    ['mine', '90'],
    ['theirs', '80'],
  ])('give %s only the field that both changed', (winner, price) => {
    const [mine, theirs] = [
      { ...base, title: 'متقدم', price: '90' },
      { ...base, price: '80', isOpen: false },
    ];

    expect(mergeEdits({ base, mine, theirs }, winner)).toEqual({
      values: { title: 'متقدم', price, isOpen: false },
      conflicts: ['price'],
    });
  });
});

describe('two edits of one list', () => {
  const [one, two, three] = [1, 2, 3].map((id) => ({ id, text: `س${id}` }));
  const merge = (mine, theirs, winner = 'mine') => {
    const lists = { base: { list: [one, two, three] }, mine: { list: mine }, theirs: { list: theirs } };
    const { values, conflicts } = mergeEdits(lists, winner);
    return [values.list.map(({ text }) => text).join(' '), conflicts.length > 0];
  };
  const [myNew, theirNew] = [{ text: 'لي' }, { id: 4, text: 'لهم' }];

  it('keep what each added, changed and removed', () => {
    expect(merge([{ ...one, text: 'معدل' }, two, three, myNew], [one, three, theirNew])).toEqual([
      'معدل س3 لي لهم',
      false,
    ]);
  });

  it('keep the order of the side that changed it', () => {
    expect(merge([one, two, three, myNew], [three, one, two])).toEqual(['س3 س1 س2 لي', false]);
    expect(merge([two, one, three], [one, two, three, theirNew])).toEqual(['س2 س1 س3 لهم', false]);
  });

  it('do not add twice what a save with a lost answer added', () => {
    expect(merge([one, two, three, myNew], [one, two, three, { text: 'لي', id: 4 }])).toEqual(['س1 س2 س3 لي', false]);
  });

  it('conflict over an item that one changed and the other removed, and keep the rest either way', () => {
    const [mine, theirs] = [
      [one, { ...two, text: 'معدل' }, three, myNew],
      [one, three, theirNew],
    ];

    expect(merge(mine, theirs, 'mine')).toEqual(['س1 معدل س3 لي لهم', true]);
    expect(merge(mine, theirs, 'theirs')).toEqual(['س1 س3 لي لهم', true]);
  });

  it('never lose or repeat an item that neither removed', () => {
    const kept = fc.shuffledSubarray([one, two, three]);
    fc.assert(
      fc.property(kept, kept, fc.constantFrom('mine', 'theirs'), (mine, theirs, winner) => {
        const [texts] = merge([...mine, myNew], [...theirs, theirNew], winner);
        const expected = [...mine.filter((item) => theirs.includes(item)), myNew, theirNew].map(({ text }) => text);

        expect(texts.split(' ').sort()).toEqual(expected.sort());
      }),
      { seed: 16 },
    );
  });
});

it('only changed fields are sent, whatever the order of a value’s keys', () => {
  const before = { title: 'أ', note: 'ب', files: [{ name: 'ج', url: '/1' }] };

  expect(changesBetween(before, { title: 'أ', note: null, files: [{ url: '/1', name: 'ج' }] })).toEqual({ note: null });
});
