import type { LessonResponse } from '@mirqat/api-client';
import { useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { text } from './text';
import { usePlaybackReports } from './use-playback-reports';

/** Someone who stopped this close to the end wants to start again. */
const END_MARGIN_SECONDS = 1;

interface Props {
  lesson: LessonResponse;
  url: string;
  tracksProgress: boolean;
  /** The video may have failed because access ended, which reloading the lesson will explain. */
  onError: () => void;
}

export function LessonVideo({ lesson, url, tracksProgress, onError }: Props): ReactNode {
  const { t, pick } = useLocale();
  const videoRef = useRef<HTMLVideoElement>(null);
  const resumeAt = useRef(tracksProgress ? lesson.positionSeconds : 0);
  const [hasFailed, setHasFailed] = useState(false);
  usePlaybackReports(videoRef, lesson, tracksProgress);

  function retry(): void {
    setHasFailed(false);
    videoRef.current?.load();
  }

  return (
    <>
      <Box
        component="video"
        ref={videoRef}
        src={url}
        poster={lesson.posterUrl ?? undefined}
        dir="ltr"
        controls
        controlsList="nodownload"
        playsInline
        preload="metadata"
        aria-label={pick(lesson.titleAr, lesson.title)}
        onLoadedMetadata={({ currentTarget: video }) => {
          if (resumeAt.current > 0 && resumeAt.current < video.duration - END_MARGIN_SECONDS)
            video.currentTime = resumeAt.current;
        }}
        onError={({ currentTarget: video }) => {
          resumeAt.current = video.currentTime || resumeAt.current;
          setHasFailed(true);
          onError();
        }}
        sx={{ display: 'block', width: '100%', aspectRatio: '16 / 9', bgcolor: 'common.black' }}
      >
        {lesson.captions.map(({ language, label, url: source }) => (
          <track key={language} kind="subtitles" srcLang={language} label={label} src={source} />
        ))}
      </Box>
      {hasFailed && (
        <Alert
          severity="error"
          square
          action={
            <Button color="inherit" onClick={retry}>
              {t(words.retry)}
            </Button>
          }
        >
          <AlertTitle>{t(text.videoFailed)}</AlertTitle>
          {t(text.videoFailedHint)}
        </Alert>
      )}
    </>
  );
}
