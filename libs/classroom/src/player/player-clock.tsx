import { useLocale } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';

/** media-chrome's own writes Latin digits only. The timeline already tells a screen reader the time. */
export function PlayerClock({ videoRef }: { videoRef: RefObject<HTMLVideoElement | null> }): ReactNode {
  const { format } = useLocale();
  const [[position, length], setTimes] = useState([0, 0]);
  useEffect(() => {
    const video = videoRef.current;
    if (!video) return undefined;
    const listening = new AbortController();
    const read = (): void => {
      if (Number.isFinite(video.duration)) setTimes([Math.floor(video.currentTime), Math.floor(video.duration)]);
    };
    for (const event of ['timeupdate', 'seeking', 'durationchange']) video.addEventListener(event, read, listening);
    return () => listening.abort();
  }, [videoRef]);
  return (
    <Box
      aria-hidden
      sx={{ alignSelf: 'center', px: 1.25, color: 'common.white', fontSize: 14, fontVariantNumeric: 'tabular-nums' }}
    >
      {/* Apart, since Arabic-Indic numbers on one line would change sides. */}
      <bdi dir="ltr">{format.clock(position)}</bdi> / <bdi dir="ltr">{format.clock(length)}</bdi>
    </Box>
  );
}
