import { withDigits } from '@mirqat/domain';
import { useLocale, useRemembered } from '@mirqat/ui-rtl';
import { Box, IconButton, NativeSelect, Stack, Typography } from '@mui/material';
import { Pause, Play, RotateCcw, RotateCw } from 'lucide-react';
import { useEffect, type ReactNode, type RefObject } from 'react';
import { SPEEDS } from '../player/speeds';
import { text } from './text';
import { useSoundState } from './use-sound-state';

export interface SoundMark {
  seconds: number;
  label: string;
}

interface Props {
  audioRef: RefObject<HTMLMediaElement | null>;
  durationSeconds: number | null;
  skipSeconds: number;
  /** The name under which this device remembers the speed. */
  speedKey: string;
  marks?: SoundMark[];
}

const THUMB_PX = 16;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A browser may refuse to start, which leaves the play button showing. */
export const play = (audio: HTMLMediaElement): void => void audio.play().catch(() => undefined);

export function skip(audio: HTMLMediaElement | null, seconds: number): void {
  if (audio) audio.currentTime = Math.max(0, audio.currentTime + seconds);
}

/** The timeline already tells a screen reader the time. */
function Clock({ children }: { children: string }): ReactNode {
  return (
    <Typography aria-hidden variant="body2" color="textSecondary" sx={{ fontVariantNumeric: 'tabular-nums' }}>
      {children}
    </Typography>
  );
}

/** A sound's timeline and buttons. They run left to right in both languages, as the video's do. */
export function SoundControls({ audioRef, durationSeconds, skipSeconds, speedKey, marks = [] }: Props): ReactNode {
  const { t, format, digits } = useLocale();
  const { position, length, isPlaying } = useSoundState(audioRef, durationSeconds);
  const [speed, setSpeed] = useRemembered(speedKey, SPEEDS);
  useEffect(() => {
    const audio = audioRef.current;
    if (audio) audio.defaultPlaybackRate = audio.playbackRate = Number(speed);
  }, [audioRef, speed]);

  const times = { position: format.clock(Math.floor(position)), length: format.clock(Math.floor(length)) };
  function toggle(): void {
    const audio = audioRef.current;
    if (isPlaying) audio?.pause();
    else if (audio) play(audio);
  }
  function seek(seconds: number): void {
    const audio = audioRef.current;
    if (audio) audio.currentTime = seconds;
  }

  return (
    <div dir="ltr">
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
        <Clock>{times.position}</Clock>
        <Box sx={{ position: 'relative', flex: 1 }}>
          {length > 0 &&
            marks.map(({ seconds, label }, index) => (
              <Box
                key={index}
                aria-hidden
                title={label}
                sx={{ position: 'absolute', top: 2, width: 4, height: 10, borderRadius: 1, bgcolor: 'secondary.main' }}
                // Not in `sx`, which is mirrored in Arabic.
                style={{
                  left: `calc((100% - ${THUMB_PX}px) * ${Math.min(seconds / length, 1)} + ${THUMB_PX / 2 - 2}px)`,
                }}
              />
            ))}
          <Box
            component="input"
            type="range"
            min={0}
            max={length}
            step="any"
            value={position}
            aria-label={t(text.position)}
            aria-valuetext={t(text.positionOf, times)}
            onChange={({ target }) => seek(Number(target.value))}
            onKeyDown={(event) => {
              const direction = ARROWS[event.key];
              if (!direction) return;
              event.preventDefault();
              skip(audioRef.current, direction * skipSeconds);
            }}
            sx={{ display: 'block', width: 1, height: 44, m: 0, accentColor: 'var(--mui-palette-primary-main)' }}
          />
        </Box>
        <Clock>{times.length}</Clock>
      </Stack>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr auto 1fr', alignItems: 'center' }}>
        <Stack direction="row" sx={{ gridColumn: 2, alignItems: 'center', gap: 0.5 }}>
          <IconButton
            aria-label={t(text.back, { seconds: skipSeconds })}
            onClick={() => skip(audioRef.current, -skipSeconds)}
          >
            <RotateCcw size={22} />
          </IconButton>
          <IconButton
            aria-label={t(isPlaying ? text.pause : text.play)}
            onClick={toggle}
            sx={{ width: 48, height: 48, '&, &:hover': { bgcolor: 'primary.main', color: 'primary.contrastText' } }}
          >
            {isPlaying ? <Pause size={22} fill="currentColor" /> : <Play size={22} fill="currentColor" />}
          </IconButton>
          <IconButton
            aria-label={t(text.forward, { seconds: skipSeconds })}
            onClick={() => skip(audioRef.current, skipSeconds)}
          >
            <RotateCw size={22} />
          </IconButton>
        </Stack>
        <NativeSelect
          disableUnderline
          value={speed}
          inputProps={{ 'aria-label': t(text.speed) }}
          onChange={({ target }) => setSpeed(target.value)}
          sx={{ justifySelf: 'end', fontSize: 14, '& select': { py: 1.5 } }}
        >
          {SPEEDS.toSorted().map((value) => (
            <option key={value} value={value}>
              {`${withDigits(value, digits)}×`}
            </option>
          ))}
        </NativeSelect>
      </Box>
    </div>
  );
}
