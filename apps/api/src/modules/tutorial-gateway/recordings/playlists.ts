/** One of a video's qualities, as its master playlist lists it. */
export interface Level {
  bandwidth: number;
  resolution: string;
  /** Such as `720p`, which is also the name of its playlist and of its segments' file. */
  name: string;
}

/** Smallest first. */
export function levelsIn(master: string): Level[] {
  return [...master.matchAll(/BANDWIDTH=(\d+),RESOLUTION=(\w+)\n(\w+)\.m3u8/g)].map(
    ([, bandwidth, resolution = '', name = '']) => ({ bandwidth: Number(bandwidth), resolution, name }),
  );
}

/** A part with fewer levels than another plays its best in their place. */
export const levelAt = (levels: Level[], index: number): Level | undefined => levels[index] ?? levels.at(-1);

/** Takes each part's levels. The playlist of each joined level is named by its index. */
export function joinMasters(parts: Level[][]): string {
  const fullest = parts.reduce((most, levels) => (levels.length > most.length ? levels : most), []);
  const streams = fullest.map(({ resolution }, index) => {
    const bandwidth = Math.max(...parts.map((levels) => levelAt(levels, index)?.bandwidth ?? 0));
    return `#EXT-X-STREAM-INF:BANDWIDTH=${bandwidth},RESOLUTION=${resolution}\n${index}.m3u8\n`;
  });
  return `#EXTM3U\n#EXT-X-VERSION:4\n#EXT-X-INDEPENDENT-SEGMENTS\n${streams.join('')}`;
}

/** One timeline from the parts' playlists of a level. A segment's file is named `{part's id}-{its own name}`. */
export function joinPlaylists(parts: { id: number; playlist: string }[]): string {
  const longest = Math.max(...parts.map(({ playlist }) => Number(/TARGETDURATION:(\d+)/.exec(playlist)?.[1] ?? 0)), 1);
  const segments = parts.map(({ id, playlist }) =>
    [...playlist.matchAll(/(#EXTINF:.*\n#EXT-X-BYTERANGE:.*\n)(.*\n)/g)]
      .map(([, tags = '', name = '']) => `${tags}${id}-${name}`)
      .join(''),
  );
  const header = `#EXTM3U\n#EXT-X-VERSION:4\n#EXT-X-TARGETDURATION:${longest}\n#EXT-X-PLAYLIST-TYPE:VOD\n`;
  return `${header}${segments.join('#EXT-X-DISCONTINUITY\n')}#EXT-X-ENDLIST\n`;
}
