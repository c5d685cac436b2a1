import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { FolderStorage } from './folder-storage';
import { StoredPieces } from './unfinished-files';

const folder = mkdtempSync(join(tmpdir(), 'mirqat-pieces-'));
const pieces = new StoredPieces(new FolderStorage(folder));
const BYTES = Buffer.from(Array.from({ length: 40 }, (_byte, index) => index));

afterAll(() => rmSync(folder, { recursive: true }));

it('makes one file of pieces that overlap, repeat and come in any order, as far as the first gap', async () => {
  const range = fc
    .tuple(fc.nat(12), fc.integer({ min: 1, max: 12 }))
    .map(([place, length]) => [place * 2, place * 2 + length]);
  const property = fc.asyncProperty(fc.array(range, { maxLength: 8 }), async (ranges) => {
    const code = randomUUID();
    const sent = [...ranges, [0, 3]];
    for (const [start, end] of sent) await pieces.write(code, start, Readable.from([BYTES.subarray(start, end)]));
    const firstGap = BYTES.findIndex((index) => !sent.some(([start, end]) => start <= index && index < end));

    expect(await pieces.received(code)).toBe(firstGap);
    expect(await pieces.withLocalCopy(code, readFile)).toEqual(BYTES.subarray(0, firstGap));
    await pieces.remove(code);
    expect(await pieces.codes()).toEqual([]);
  });
  await fc.assert(property, { seed: 10, numRuns: 25 });
});

it('keeps what arrived of a piece that broke off', async () => {
  async function* breaking() {
    yield BYTES;
    await sleep(200);
    throw new Error('cut');
  }
  await expect(pieces.write('broken', 0, breaking())).rejects.toThrow('cut');
  expect(await pieces.received('broken')).toBe(BYTES.length);
});
