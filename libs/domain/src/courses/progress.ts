/** Seconds of a video, from and to. */
export type WatchedRange = [start: number, end: number];

export const WATCHED_SHARE_TO_COMPLETE = 0.9;

/** Someone who stopped this close to the end wants to start again. */
const END_MARGIN_SECONDS = 1;

export const isResumable = (position: number, videoSeconds: number): boolean =>
  position > 0 && position < videoSeconds - END_MARGIN_SECONDS;

export function courseProgress(done: number, required: number): number {
  return required === 0 ? 0 : Math.floor((100 * done) / required);
}

/** The union of the ranges, cut to the video's length. A report that arrives late or twice changes nothing. */
export function mergeWatched(ranges: readonly WatchedRange[], videoSeconds: number): WatchedRange[] {
  const merged: WatchedRange[] = [];
  for (const [start, rawEnd] of [...ranges].sort(([a], [b]) => a - b)) {
    const end = Math.min(rawEnd, videoSeconds);
    if (end <= start) continue;
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

export function secondsIn(merged: readonly WatchedRange[]): number {
  return merged.reduce((total, [start, end]) => total + end - start, 0);
}

/** Seeking to the end does not count: only the seconds that were played. */
export function isWatchedThrough(merged: readonly WatchedRange[], videoSeconds: number): boolean {
  return videoSeconds > 0 && secondsIn(merged) >= WATCHED_SHARE_TO_COMPLETE * videoSeconds;
}

export function watchedPercent(merged: readonly WatchedRange[], videoSeconds: number): number {
  return videoSeconds > 0 ? Math.floor((100 * secondsIn(merged)) / videoSeconds) : 0;
}

const FASTEST_SPEED = 2;
/** What may have been played before the first report arrived. */
const UNREPORTED_SECONDS = 60;

/** Whether the player, at its fastest, could have played enough of a video in that time. */
export function couldWatchThrough(videoSeconds: number, secondsSinceFirstReport: number): boolean {
  return FASTEST_SPEED * secondsSinceFirstReport + UNREPORTED_SECONDS >= WATCHED_SHARE_TO_COMPLETE * videoSeconds;
}
