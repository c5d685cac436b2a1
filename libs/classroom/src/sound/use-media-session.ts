import { useEffect, type RefObject } from 'react';
import { play, skip } from './sound-controls';

interface Playing {
  title: string;
  artist: string;
  album: string;
  coverUrl: string | null;
}

/** Shows the sound on a phone's lock screen, and obeys the buttons there and on headphones. */
export function useMediaSession(
  audioRef: RefObject<HTMLMediaElement | null>,
  { title, artist, album, coverUrl }: Playing,
  skipSeconds: number,
): void {
  useEffect(() => {
    const audio = audioRef.current;
    if (!audio || !('mediaSession' in navigator)) return undefined;
    const session = navigator.mediaSession;
    const handlers: [MediaSessionAction, MediaSessionActionHandler][] = [
      ['play', () => play(audio)],
      ['pause', () => audio.pause()],
      ['seekbackward', ({ seekOffset = skipSeconds }) => skip(audio, -seekOffset)],
      ['seekforward', ({ seekOffset = skipSeconds }) => skip(audio, seekOffset)],
      ['seekto', ({ seekTime = audio.currentTime }) => (audio.currentTime = seekTime)],
    ];
    session.metadata = new MediaMetadata({ title, artist, album, artwork: coverUrl ? [{ src: coverUrl }] : [] });
    for (const [action, handler] of handlers) session.setActionHandler(action, handler);

    const listening = new AbortController();
    const showPosition = (): void => {
      const { duration, playbackRate, currentTime } = audio;
      if (duration > 0) session.setPositionState({ duration, playbackRate, position: Math.min(currentTime, duration) });
    };
    for (const event of ['durationchange', 'playing', 'pause', 'seeked', 'ratechange'])
      audio.addEventListener(event, showPosition, listening);
    return () => {
      listening.abort();
      session.metadata = null;
      session.setPositionState();
      for (const [action] of handlers) session.setActionHandler(action, null);
    };
  }, [audioRef, title, artist, album, coverUrl, skipSeconds]);
}
