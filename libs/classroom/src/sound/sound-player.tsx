import { Box } from '@mui/material';
import { useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { play, SoundControls, type SoundMark } from './sound-controls';
import { SoundFailure } from './sound-failure';

export interface SoundHandle {
  /** Plays from this second. */
  seek: (seconds: number) => void;
  /** Gives the second at which it stopped. */
  pause: () => number;
}

export interface SoundPlayerProps {
  src: string;
  durationSeconds: number | null;
  /** Names the player for a screen reader. */
  title: string;
  /** Ticks above the timeline. */
  marks?: SoundMark[];
  onTime?: (seconds: number) => void;
  ref?: Ref<SoundHandle>;
}

/** Short enough to hear one word again. */
const SKIP_SECONDS = 5;

/** A recitation and its correction share a page, and must not play over each other. */
export function pauseOtherSounds(playing?: HTMLMediaElement): void {
  for (const audio of document.querySelectorAll<HTMLAudioElement>('audio[src]'))
    if (audio !== playing && !audio.paused) audio.pause();
}

export function SoundPlayer({ src, durationSeconds, title, marks, onTime, ref }: SoundPlayerProps): ReactNode {
  const audioRef = useRef<HTMLAudioElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  function seek(seconds: number): void {
    const audio = audioRef.current;
    if (!audio) return;
    if (audio.error) audio.load();
    audio.currentTime = seconds;
    play(audio);
  }
  function pause(): number {
    audioRef.current?.pause();
    return audioRef.current?.currentTime ?? 0;
  }
  useImperativeHandle(ref, () => ({ seek, pause }));
  return (
    <Box role="group" aria-label={title} sx={{ px: 1.5, pb: 1, border: 1, borderColor: 'divider', borderRadius: 1 }}>
      <audio
        ref={audioRef}
        src={src}
        preload="metadata"
        onLoadStart={() => setHasFailed(false)}
        onError={() => setHasFailed(true)}
        onPlay={({ currentTarget }) => pauseOtherSounds(currentTarget)}
        onTimeUpdate={({ currentTarget }) => onTime?.(currentTarget.currentTime)}
      />
      <SoundControls
        audioRef={audioRef}
        durationSeconds={durationSeconds}
        skipSeconds={SKIP_SECONDS}
        speedKey="voice.speed"
        marks={marks}
      />
      {hasFailed && <SoundFailure onRetry={() => seek(audioRef.current?.currentTime ?? 0)} />}
    </Box>
  );
}
