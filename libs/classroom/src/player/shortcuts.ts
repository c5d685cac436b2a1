import type { KeyboardEvent } from 'react';

interface Actions {
  toggleCaptions: () => void;
  toggleFullscreen: () => void;
}

type Shortcut = (video: HTMLVideoElement, actions: Actions) => unknown;

const togglePlay: Shortcut = (video) => (video.paused ? video.play().catch(() => undefined) : video.pause());
const seekBy =
  (seconds: number): Shortcut =>
  (video) =>
    (video.currentTime = Math.max(0, video.currentTime + seconds));
const turnBy =
  (step: number): Shortcut =>
  (video) =>
    (video.volume = Math.min(1, Math.max(0, video.volume + step)));

/** By the key's place rather than its letter, so that they work on an Arabic layout. The timeline runs left to right. */
const SHORTCUTS: Record<string, Shortcut> = {
  Space: togglePlay,
  KeyK: togglePlay,
  ArrowLeft: seekBy(-5),
  ArrowRight: seekBy(5),
  KeyJ: seekBy(-10),
  KeyL: seekBy(10),
  ArrowUp: turnBy(0.1),
  ArrowDown: turnBy(-0.1),
  KeyM: (video) => (video.muted = !video.muted),
  KeyC: (_video, { toggleCaptions }) => toggleCaptions(),
  KeyF: (_video, { toggleFullscreen }) => toggleFullscreen(),
};

/** A focused button keeps the space bar for itself, and a slider or a menu the arrows. */
function belongsToTarget({ code, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog][data-player-menu]')) return true;
  return code === 'Space'
    ? target.matches('button, [role=button]')
    : /^Arrow/.test(code) && /-RANGE$/.test(target.tagName);
}

export function runShortcut(event: KeyboardEvent, video: HTMLVideoElement | null, actions: Actions): void {
  const shortcut = SHORTCUTS[event.code];
  if (!video || !shortcut || event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
  event.preventDefault();
  shortcut(video, actions);
}
