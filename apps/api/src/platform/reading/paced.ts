import { setImmediate as yieldToOthers } from 'node:timers/promises';

const TURN_MS = 10;

/** Gives each item, and lets other requests in whenever the work on them has taken its turn. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let turnEnd = performance.now() + TURN_MS;
  for (const item of items) {
    yield item;
    if (performance.now() < turnEnd) continue;
    await yieldToOthers();
    turnEnd = performance.now() + TURN_MS;
  }
}

export async function mapPaced<Item, Result>(items: Iterable<Item>, change: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of paced(items)) results.push(change(item));
  return results;
}
