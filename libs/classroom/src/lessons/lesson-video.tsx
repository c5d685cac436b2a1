import type { LessonResponse } from '@mirqat/api-client';
import { videoLinkFault } from '@mirqat/domain';
import { LazyPart, useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, Button, Skeleton } from '@mui/material';
import { lazy, type ComponentProps, type ReactNode } from 'react';
import { VIDEO_FRAME } from '../player/frame';
import { LessonSound } from '../sound/lesson-sound';
import { text } from './text';

const VideoPlayer = lazy(() => import('../player/video-player'));

function EmbeddedVideo({ lesson, url }: { lesson: LessonResponse; url: string }): ReactNode {
  return (
    <Box
      component="iframe"
      src={url}
      title={useLocale().pick(lesson.titleAr, lesson.title)}
      allow="fullscreen; picture-in-picture; encrypted-media"
      // YouTube refuses to play for a page that does not name its site.
      referrerPolicy="strict-origin"
      sx={{ ...VIDEO_FRAME, border: 0, bgcolor: 'common.black' }}
    />
  );
}

function VideoElsewhere({ link }: { link: string }): ReactNode {
  const { t } = useLocale();
  return (
    <Alert severity="info" square>
      {t(text.videoElsewhere)}
      <Box sx={{ mt: 1 }}>
        <Button variant="outlined" color="inherit" size="small" href={link} target="_blank" rel="noopener noreferrer">
          {t(text.openVideo)}
        </Button>
      </Box>
    </Alert>
  );
}

/** Whatever the lesson has to play: one of our players, another site's, or word that it is on its way. */
export function LessonVideo(props: ComponentProps<typeof VideoPlayer> & { lesson: LessonResponse }): ReactNode {
  const { t } = useLocale();
  const { lesson } = props;
  if (lesson.embedUrl) return <EmbeddedVideo lesson={lesson} url={lesson.embedUrl} />;
  if (lesson.videoUrl && lesson.type === 'audio') return <LessonSound {...props} audioRef={props.videoRef} />;
  if (lesson.videoUrl) {
    // Saving refuses such a link, but a lesson may have had it for longer.
    const fault = videoLinkFault(lesson.videoUrl);
    const elsewhere = fault && <VideoElsewhere link={lesson.videoUrl} />;
    if (fault?.isPage) return elsewhere;
    return (
      <LazyPart skeleton={<Skeleton variant="rectangular" sx={VIDEO_FRAME} />}>
        <VideoPlayer {...props} fallback={elsewhere} />
      </LazyPart>
    );
  }
  return (
    lesson.isVideoPending && (
      <Alert severity="info" square>
        {t(lesson.type === 'audio' ? text.soundPending : text.videoPending)}
      </Alert>
    )
  );
}
