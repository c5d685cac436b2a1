export interface Picture {
  width: number;
  height: number;
}

export interface Rung extends Picture {
  /** Such as `720p`, from the shorter side, so that a phone's upright video is named like any other. */
  name: string;
  maxKilobits: number;
}

const LOWER_SIDES = [360, 720];
const TOP_SIDE = 1080;
/** A rung this close to the top one would save a viewer nothing. */
const NEAR = 0.85;
const FULL_HD = { pixels: 1920 * 1080, kilobits: 5000 };

/** H.264 needs even sides. Rounding down keeps every rung within the source. */
const even = (length: number): number => Math.max(2, Math.floor(length / 2 + 1e-6) * 2);

/** The sizes to make of a picture, smallest first. None is larger than the source. */
export function ladderFor({ width, height }: Picture): Rung[] {
  const sourceSide = Math.min(width, height);
  const top = Math.min(sourceSide, TOP_SIDE);
  return [...LOWER_SIDES.filter((side) => side < top * NEAR), top].map((side) => {
    const picture = { width: even((width * side) / sourceSide), height: even((height * side) / sourceSide) };
    const share = (picture.width * picture.height) / FULL_HD.pixels;
    return { ...picture, name: `${even(side)}p`, maxKilobits: Math.ceil(FULL_HD.kilobits * share ** 0.8) + 50 };
  });
}

/** The most bits in a second that any segment of a rung's playlist needs, which is what a player chooses by. */
export function peakBandwidth(playlist: string): number {
  const segments = [...playlist.matchAll(/#EXTINF:([\d.]+),\s+#EXT-X-BYTERANGE:(\d+)/g)];
  // A last segment of a few frames would otherwise set the peak.
  const rates = segments.map(([, seconds, bytes]) => (Number(bytes) * 8) / Math.max(Number(seconds), 1));
  return Math.ceil(rates.reduce((peak, rate) => Math.max(peak, rate), 1));
}

export function masterPlaylist(rungs: (Rung & { bandwidth: number })[]): string {
  const streams = rungs.map(
    ({ name, width, height, bandwidth }) =>
      `#EXT-X-STREAM-INF:BANDWIDTH=${bandwidth},RESOLUTION=${width}x${height}\n${name}.m3u8\n`,
  );
  return `#EXTM3U\n#EXT-X-VERSION:4\n#EXT-X-INDEPENDENT-SEGMENTS\n${streams.join('')}`;
}
