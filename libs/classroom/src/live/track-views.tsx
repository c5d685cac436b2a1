import { useLocale } from '@mirqat/ui-rtl';
import { Box, Button } from '@mui/material';
import { Volume2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { roomText as text } from './text';

interface PictureProps {
  track: MediaStreamTrack;
  label: string;
  /** People expect to see themselves as in a mirror. */
  isMirrored?: boolean;
}

export function Picture({ track, label, isMirrored = false }: PictureProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = new MediaStream([track]);
  }, [track]);
  return (
    <Box
      component="video"
      ref={video}
      aria-label={label}
      autoPlay
      muted
      playsInline
      sx={{ position: 'absolute', inset: 0, width: 1, height: 1, bgcolor: 'common.black' }}
      style={isMirrored ? { transform: 'scaleX(-1)' } : undefined}
    />
  );
}

/** Apart from the picture, since a video element plays nothing until its first frame arrives. */
export function Sound({ track, isOn }: { track: MediaStreamTrack; isOn: boolean }): ReactNode {
  const { t } = useLocale();
  const audio = useRef<HTMLAudioElement>(null);
  const [isBlocked, setIsBlocked] = useState(false);
  useEffect(() => {
    if (!audio.current) return;
    audio.current.srcObject = new MediaStream([track]);
    audio.current
      .play()
      .catch((error: unknown) => setIsBlocked(error instanceof Error && error.name === 'NotAllowedError'));
  }, [track]);
  return (
    <>
      <audio ref={audio} muted={!isOn} onPlaying={() => setIsBlocked(false)} />
      {isBlocked && (
        <Button
          variant="contained"
          color="secondary"
          startIcon={<Volume2 size={18} />}
          onClick={() => void audio.current?.play()}
          sx={{ position: 'absolute', top: 8, left: 8 }}
        >
          {t(text.playSound)}
        </Button>
      )}
    </>
  );
}

/** The dark ground behind a picture, with whatever stands in for it at its centre. */
export const SCREEN = {
  position: 'relative',
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 1,
  aspectRatio: '16 / 9',
  overflow: 'hidden',
  borderRadius: '12px',
  px: 2,
  textAlign: 'center',
  bgcolor: 'brand.surface',
  color: 'brand.onSurface',
} as const;
