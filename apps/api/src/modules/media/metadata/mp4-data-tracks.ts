import type { Blank } from './blanks';
import type { ByteReader } from './byte-reader';
import { boxAt, boxesIn, type Box } from './mp4-boxes';

/** Pictures, sound, and a picture's depth or transparency. */
const PLAYED_TRACKS = ['vide', 'soun', 'auxv'];

const numberAt = async (file: ByteReader, at: number): Promise<number> => (await file.read(at, 4)).readUInt32BE();
const longNumberAt = async (file: ByteReader, at: number): Promise<number> =>
  Number((await file.read(at, 8)).readBigUInt64BE());

/** The samples of a track that lists them in its own tables, a chunk at a time. */
async function listedSamples(file: ByteReader, track: Box): Promise<Blank[]> {
  const table = await boxAt(file, track, 'mdia/minf/stbl');
  const boxes = table ? await boxesIn(file, table) : [];
  const [offsets, runs, sizes] = [['stco', 'co64'], ['stsc'], ['stsz']].map((types) =>
    boxes.find(({ type }) => types.includes(type)),
  );
  if (!offsets || !runs || !sizes) return [];

  // One table at a time, since they may lie far apart.
  const starts: number[] = [];
  const [width, offsetAt] = offsets.type === 'co64' ? [8, longNumberAt] : [4, numberAt];
  for (let at = offsets.body + 8; at + width <= offsets.end; at += width) starts.push(await offsetAt(file, at));
  const countFrom = new Map<number, number>();
  for (let at = runs.body + 8; at + 12 <= runs.end; at += 12)
    countFrom.set((await numberAt(file, at)) - 1, await numberAt(file, at + 4));

  const commonSize = await numberAt(file, sizes.body + 4);
  const blanks: Blank[] = [];
  let [count, at] = [0, sizes.body + 12];
  for (const [chunk, start] of starts.entries()) {
    count = countFrom.get(chunk) ?? count;
    let end = start + commonSize * count;
    for (let left = commonSize ? 0 : count; left > 0 && at < sizes.end; left--, at += 4)
      end += await numberAt(file, at);
    blanks.push({ start, end });
  }
  return blanks;
}

export async function endOfSamples(file: ByteReader, movie: Box): Promise<number> {
  let latest = 0;
  for (const track of (await boxesIn(file, movie)).filter(({ type }) => type === 'trak'))
    for (const { end } of await listedSamples(file, track)) latest = Math.max(latest, end);
  return latest;
}

/** A fragment's samples of the given tracks. `usualSizes` is each track's size for a sample that states none. */
async function fragmentSamples(
  file: ByteReader,
  fragment: Box,
  trackIds: Set<number>,
  usualSizes: Map<number, number>,
): Promise<Blank[]> {
  const blanks: Blank[] = [];
  let end = fragment.start;
  for (const part of (await boxesIn(file, fragment)).filter(({ type }) => type === 'traf')) {
    const [header, ...boxes] = await boxesIn(file, part);
    if (header?.type !== 'tfhd') continue;
    // Each flag says that an optional field is there (ISO/IEC 14496-12, 8.8.7 and 8.8.8).
    const [flags, trackId] = [await numberAt(file, header.body), await numberAt(file, header.body + 4)];
    const sizeAt = header.body + 8 + (flags & 0x1 ? 8 : 0) + (flags & 0x2 ? 4 : 0) + (flags & 0x8 ? 4 : 0);
    const usualSize = flags & 0x10 ? await numberAt(file, sizeAt) : (usualSizes.get(trackId) ?? 0);
    if (flags & 0x1) end = await longNumberAt(file, header.body + 8);
    else if (flags & 0x20000) end = fragment.start;
    const base = end;
    for (const run of boxes.filter(({ type }) => type === 'trun')) {
      const fields = await file.read(run.body, 12);
      const [has, count] = [fields.readUInt32BE(0), fields.readUInt32BE(4)];
      const start = has & 0x1 ? base + fields.readInt32BE(8) : end;
      const rowBytes = 4 * [0x100, 0x200, 0x400, 0x800].filter((flag) => has & flag).length;
      const firstSize = run.body + 8 + 4 * [0x1, 0x4, 0x100].filter((flag) => has & flag).length;
      end = start + (has & 0x200 ? 0 : count * usualSize);
      for (let at = firstSize; has & 0x200 && at < run.end; at += rowBytes) end += await numberAt(file, at);
      if (trackIds.has(trackId)) blanks.push({ start, end });
    }
  }
  return blanks;
}

/** Action cameras, drones and phones write their position, second by second, in a track of data or of subtitles. */
export async function dataTrackSamples(file: ByteReader, movie: Box, topLevel: Box[]): Promise<Blank[]> {
  const found: Blank[][] = [];
  const trackIds = new Set<number>();
  for (const track of (await boxesIn(file, movie)).filter(({ type }) => type === 'trak')) {
    const [header, handler] = [await boxAt(file, track, 'tkhd'), await boxAt(file, track, 'mdia/hdlr')];
    if (!header || !handler || PLAYED_TRACKS.includes(await file.text(handler.body + 8, 4))) continue;
    const [version] = await file.read(header.body, 1);
    trackIds.add(await numberAt(file, header.body + (version === 1 ? 20 : 12)));
    found.push(await listedSamples(file, track));
  }

  const defaults = trackIds.size > 0 && (await boxAt(file, movie, 'mvex'));
  if (!defaults) return found.flat();
  const usualSizes = new Map<number, number>();
  for (const { type, body } of await boxesIn(file, defaults))
    if (type === 'trex') usualSizes.set(await numberAt(file, body + 4), await numberAt(file, body + 16));
  for (const fragment of topLevel.filter(({ type }) => type === 'moof'))
    found.push(await fragmentSamples(file, fragment, trackIds, usualSizes));
  return found.flat();
}
