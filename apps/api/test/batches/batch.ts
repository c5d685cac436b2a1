import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const PROJECT = join(__dirname, '../..');

/**
 * Declares every `count`th spec file as one suite. Jest loads the whole API afresh for each file that it runs, which
 * takes longer than many files' tests. Each file still has its own site and database.
 */
export function describeBatch(index, count) {
  const files = readdirSync(PROJECT, { recursive: true }).filter((name) => name.endsWith('.spec.ts'));
  for (const name of files.sort().filter((_name, place) => place % count === index))
    describe(name, () => void jest.requireActual(join(PROJECT, name)));
}
