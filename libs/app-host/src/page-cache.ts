import { inspect } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { PackedDocument } from './packed-document';

/** Counted from the start of the render, when its data was asked for. */
const KEEP_MS = 5000;
/** A page that is still in demand is made again behind its readers' backs, so none of them waits. */
const RENEW_AFTER_MS = 3000;
const MOST_PAGES = 200;
/** Renders take turns on the processor, so on a slow one the last of these waits about four seconds. */
const MOST_RENDERS_AT_ONCE = 20;

export interface Page {
  status: number;
  document: PackedDocument;
}

/** Gives null for a page that only the browser renders. */
type Maker = () => Promise<Page | null>;
type Outcome = Page | null | 'unavailable';

/** Rendering is costly, so a page is kept for a few seconds and shared by those who ask while it is being made. */
export function pageCache(caches: boolean): (key: string, make: Maker) => Promise<Outcome> | Outcome {
  const kept = new LRUCache<string, { page: Page; startedAt: number }>({ max: MOST_PAGES });
  const underWay = new Map<string, Promise<Outcome>>();
  let rendering = 0;

  async function attempt(make: Maker): Promise<Outcome> {
    rendering++;
    try {
      return await make();
    } catch (error) {
      console.error(
        JSON.stringify({ level: 50, time: Date.now(), msg: 'Could not render a page', err: inspect(error) }),
      );
      return 'unavailable';
    } finally {
      rendering--;
    }
  }

  function renew(key: string, make: Maker): Promise<Outcome> {
    const startedAt = performance.now();
    const outcome = attempt(make).then((page) => {
      underWay.delete(key);
      // A course that is missing now may be approved in a moment.
      if (page !== 'unavailable' && page?.status === 200) kept.set(key, { page, startedAt });
      else kept.delete(key);
      return page;
    });
    underWay.set(key, outcome);
    return outcome;
  }

  return (key, make) => {
    const isBusy = rendering >= MOST_RENDERS_AT_ONCE;
    if (!caches) return isBusy ? 'unavailable' : attempt(make);
    const entry = kept.get(key);
    const age = performance.now() - (entry?.startedAt ?? -Infinity);
    if (entry && age < KEEP_MS) {
      // Even when busy, so that a crawler cannot crowd out the pages that people are reading.
      if (age > RENEW_AFTER_MS && !underWay.has(key)) void renew(key, make);
      return entry.page;
    }
    return underWay.get(key) ?? (isBusy ? 'unavailable' : renew(key, make));
  };
}
