import { useGetPlaybackQuery, type PlaybackResponse, type TutorialResponse } from '@mirqat/api-client';
import { LazyPart, QueryView } from '@mirqat/ui-rtl';
import { Paper, Skeleton } from '@mui/material';
import { lazy, useRef, type ReactNode } from 'react';
import { VIDEO_FRAME } from '../player/frame';
import type { Playable } from '../player/video-source';

const VideoPlayer = lazy(() => import('../player/video-player'));

/** A finished class's recording, with its parts on one timeline. Watching it counts towards nothing. */
export function ClassRecording({ tutorial: { id, title, isHost } }: { tutorial: TutorialResponse }): ReactNode {
  const videoRef = useRef<HTMLVideoElement>(null);
  const query = useGetPlaybackQuery({ id }, { refetchOnMountOrArgChange: true });
  const asVideo = (playback: PlaybackResponse): Playable => ({
    ...playback,
    id,
    title,
    titleAr: title,
    captions: [],
    positionSeconds: 0,
    isCompleted: false,
  });
  return (
    <QueryView query={query}>
      {(playback) => (
        <Paper sx={{ overflow: 'hidden' }}>
          <LazyPart skeleton={<Skeleton variant="rectangular" sx={VIDEO_FRAME} />}>
            <VideoPlayer
              key={playback.hlsUrl}
              lesson={asVideo(playback)}
              videoRef={videoRef}
              tracksProgress={false}
              hasWatermark={!isHost}
              renew={() =>
                query
                  .refetch()
                  .unwrap()
                  .then(asVideo, () => null)
              }
            />
          </LazyPart>
        </Paper>
      )}
    </QueryView>
  );
}
