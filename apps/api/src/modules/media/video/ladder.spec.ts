import fc from 'fast-check';
import { ladderFor, peakBandwidth } from './ladder';

it.each([
  [3840, 2160, ['640x360', '1280x720', '1920x1080']],
  [1080, 1920, ['360x640', '720x1280', '1080x1920']],
  [960, 540, ['640x360', '960x540']],
  [1366, 768, ['640x360', '1366x768']],
  [320, 180, ['320x180']],
])('a %i by %i source gives %j', (width, height, sizes) => {
  expect(ladderFor({ width, height }).map((rung) => `${rung.width}x${rung.height}`)).toEqual(sizes);
});

it('every rung has even sides, and none is larger than its source', () => {
  const side = fc.integer({ min: 2, max: 8000 });
  fc.assert(
    fc.property(side, side, (width, height) =>
      ladderFor({ width, height }).every(
        (rung) => rung.width <= width && rung.height <= height && rung.width % 2 === 0 && rung.height % 2 === 0,
      ),
    ),
    { seed: 1 },
  );
});

it('a rung’s bandwidth is that of its heaviest segment', () => {
  const segment = (seconds, bytes) => `#EXTINF:${seconds},\n#EXT-X-BYTERANGE:${bytes}@0\n360p.ts\n`;

  expect(peakBandwidth(segment('4.000', 4000) + segment('4.000', 8000) + segment('0.040', 500))).toBe(16_000);
});
