/** @jest-environment jsdom */
import { abandonDrafts, claimDrafts, UNSENT_RECORDINGS } from './drafts';

it('unsent recordings go when their owner signs out or somebody else signs in', () => {
  const deleted = [];
  window.caches = { delete: async (name) => deleted.push(name) };
  claimDrafts(1);
  claimDrafts(1);
  expect(deleted).toEqual([]);
  claimDrafts(2);
  expect(deleted).toEqual([UNSENT_RECORDINGS]);
  abandonDrafts();
  expect(deleted).toHaveLength(2);
});
