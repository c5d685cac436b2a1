import { useGetStorageQuery, type UploadResponse } from '@mirqat/api-client';
import { soundFailureText, videoFailureText } from '@mirqat/domain';
import { StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { ConvertAgain } from './convert-again';
import { VIDEO_LIMIT } from './send-file';
import { stateText, text } from './text';

const POLL_MS = 2000;
const TONES = { waiting: 'neutral', converting: 'warning', ready: 'success', failed: 'error' } as const;

export const isConverting = (video: UploadResponse | null | undefined): boolean =>
  video?.state === 'waiting' || video?.state === 'converting';

/** Reloads a query for as long as one of its videos is being converted and the page is in view. */
export function useConversionUpdates(query: { refetch: () => unknown }, videos: (UploadResponse | null)[] = []): void {
  const isActive = videos.some(isConverting);
  const poll = useEffectEvent(() => !document.hidden && query.refetch());
  useEffect(() => {
    if (!isActive) return undefined;
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, [isActive]);
}

/** Which videos this site takes. */
export function useVideoFormats(): string {
  const convertsVideo = useGetStorageQuery().data?.convertsVideo ?? true;
  return useLocale().t(convertsVideo ? text.anyVideo : text.onlyMp4, VIDEO_LIMIT);
}

export function VideoStateChip({ video: { state, progress } }: { video: UploadResponse }): ReactNode {
  const { t, format } = useLocale();
  return <StatusChip tone={TONES[state]}>{t(stateText[state], { percent: format.percent(progress) })}</StatusChip>;
}

export function VideoFailure({ video }: { video: UploadResponse | null }): ReactNode {
  const { t } = useLocale();
  if (!video?.failure) return null;
  const plays = video.hlsUrl ? stateText.playsAsBefore : stateText.playsAnyway;
  const original = video.size > 0 ? stateText.originalKept : stateText.originalGone;
  return (
    <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
      <Typography variant="body2" color="error">
        {t((video.type === 'audio' ? soundFailureText : videoFailureText)[video.failure])}{' '}
        {t(video.isPlayable ? plays : original)}
      </Typography>
      <ConvertAgain video={video} />
    </Stack>
  );
}
