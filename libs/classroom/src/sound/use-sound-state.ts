import { useEffect, useState, type RefObject } from 'react';

export interface SoundState {
  position: number;
  /** Zero until it is known. */
  length: number;
  isPlaying: boolean;
}

const EVENTS = ['timeupdate', 'seeking', 'durationchange', 'play', 'pause', 'emptied', 'error'];

/** `knownLength` stands in while the browser does not know the length, which it never does for a fresh recording. */
export function useSoundState(audioRef: RefObject<HTMLMediaElement | null>, knownLength: number | null): SoundState {
  const [{ position, duration, isPlaying }, setState] = useState({ position: 0, duration: NaN, isPlaying: false });
  useEffect(() => {
    const audio = audioRef.current;
    if (!audio) return undefined;
    const listening = new AbortController();
    const read = (): void =>
      setState({ position: audio.currentTime, duration: audio.duration, isPlaying: !audio.paused && !audio.error });
    for (const event of EVENTS) audio.addEventListener(event, read, listening);
    return () => listening.abort();
  }, [audioRef]);
  const length = Number.isFinite(duration) && duration > 0 ? duration : Math.max(knownLength ?? 0, position);
  return { position, length, isPlaying };
}
