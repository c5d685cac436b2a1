import { useGetCourseQuery, type LessonResponse } from '@mirqat/api-client';
import { fullName, imageAtWidth } from '@mirqat/domain';
import { CourseCover, PANEL_PADDING, useLocale } from '@mirqat/ui-rtl';
import { Alert, Box, Stack } from '@mui/material';
import { useState, type ReactNode, type RefObject } from 'react';
import { usePlaybackReports } from '../player/use-playback-reports';
import { useVideoSource } from '../player/use-video-source';
import type { Playable } from '../player/video-source';
import { SoundCaptions } from './sound-captions';
import { SoundControls } from './sound-controls';
import { SoundFailure } from './sound-failure';
import { text } from './text';
import { useMediaSession } from './use-media-session';

const SKIP_SECONDS = 10;

interface Props {
  lesson: LessonResponse;
  audioRef: RefObject<HTMLAudioElement | null>;
  /** A student is studying: their place is kept. */
  tracksProgress: boolean;
  renew: () => Promise<Playable | null>;
  /** Shown once the sound has ended. */
  endOffer?: ReactNode;
}

/** A sound lesson's player. It keeps the place and reports progress as the video's does. Key it by its lesson. */
export function LessonSound({ lesson, audioRef, tracksProgress, renew, endOffer }: Props): ReactNode {
  const { t, pick } = useLocale();
  const [hasEnded, setHasEnded] = useState(false);
  // Before the source, so that the last report is made while the sound is still loaded.
  const { isUnsaved } = usePlaybackReports(audioRef, lesson, tracksProgress, renew);
  const { hasFailed, retry } = useVideoSource(audioRef, lesson, tracksProgress ? lesson.positionSeconds : 0, renew);

  // The sound plays just as well if this fails.
  const course = useGetCourseQuery({ id: lesson.courseId }).currentData;
  const title = pick(lesson.titleAr, lesson.title);
  const coverUrl = course?.imageUrl ?? null;
  useMediaSession(
    audioRef,
    {
      title,
      artist: course?.teacher ? fullName(course.teacher) : '',
      album: course ? pick(course.titleAr, course.title) : '',
      coverUrl: coverUrl && imageAtWidth(coverUrl, 640),
    },
    SKIP_SECONDS,
  );

  return (
    <Box role="group" aria-label={title} sx={{ p: PANEL_PADDING, bgcolor: 'wash.neutral' }}>
      <audio
        ref={audioRef}
        preload="metadata"
        onEnded={() => setHasEnded(true)}
        onSeeking={() => setHasEnded(false)}
        onPlay={() => setHasEnded(false)}
      >
        {lesson.captions.map(({ url, language, label }) => (
          <track key={url} kind="subtitles" srcLang={language} label={label} src={url} />
        ))}
      </audio>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 3 }}>
        <Box sx={{ display: { xs: 'none', sm: 'block' }, width: 176, flexShrink: 0 }}>
          <CourseCover url={coverUrl} sx={{ borderRadius: 1 }} />
        </Box>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <SoundControls
            audioRef={audioRef}
            durationSeconds={lesson.durationSeconds}
            skipSeconds={SKIP_SECONDS}
            speedKey="player.speed"
          />
        </Box>
      </Stack>
      {lesson.captions.length > 0 && <SoundCaptions audioRef={audioRef} captions={lesson.captions} />}
      {hasEnded && endOffer && <Stack sx={{ alignItems: 'center', mt: 2 }}>{endOffer}</Stack>}
      {isUnsaved && !hasFailed && (
        <Alert severity="warning" sx={{ mt: 1 }}>
          {t(text.unsaved)}
        </Alert>
      )}
      {hasFailed && <SoundFailure onRetry={retry} />}
    </Box>
  );
}
