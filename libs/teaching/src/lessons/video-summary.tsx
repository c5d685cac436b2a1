import { useGetUploadQuery, type UploadResponse } from '@mirqat/api-client';
import { FileName, Ltr, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RecordingPreview } from '../uploads/file-picture';
import { stateText } from '../uploads/text';
import { isConverting, useConversionUpdates, VideoFailure, VideoStateChip } from '../uploads/video-state';
import { mediaText as text } from './text';

/** An upload as it is now, followed through its conversion. */
export function useLiveVideo(chosen: UploadResponse | null): UploadResponse | null {
  const query = useGetUploadQuery({ id: chosen?.id ?? 0 }, { skip: !chosen });
  const video = chosen && (query.currentData ?? chosen);
  useConversionUpdates(query, [video]);
  return video;
}

export function VideoSummary({ video }: { video: UploadResponse }): ReactNode {
  const { t, format } = useLocale();
  const later = video.type === 'audio' ? stateText.soundPlaysLater : stateText.playsLater;
  const meanwhile = video.isPlayable ? stateText.playsMeanwhile : later;
  return (
    <Stack spacing={1}>
      {video.isPlayable && <RecordingPreview file={video} label={t(text.video)} />}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, typography: 'body2' }}>
        <Box sx={{ minWidth: 0, fontWeight: 500 }}>
          <FileName>{video.originalName}</FileName>
        </Box>
        {video.durationSeconds !== null && <Ltr>{format.clock(video.durationSeconds)}</Ltr>}
        <VideoStateChip video={video} />
      </Stack>
      {isConverting(video) && (
        <Typography variant="body2" color="textSecondary">
          {t(video.hlsUrl ? stateText.playsOldMeanwhile : meanwhile)}
        </Typography>
      )}
      <VideoFailure video={video} />
    </Stack>
  );
}
