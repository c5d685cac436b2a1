import { useCurrentUser } from '@mirqat/app-shell';
import { directionOf, fullName, withDigits } from '@mirqat/domain';
import { useLocale, words, useRemembered } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button, useMediaQuery, useTheme } from '@mui/material';
import { addTranslation } from 'media-chrome/dist/utils/i18n.js';
import {
  MediaControlBar,
  MediaController,
  MediaFullscreenButton,
  MediaLoadingIndicator,
  MediaMuteButton,
  MediaPlayButton,
  MediaTimeRange,
  MediaVolumeRange,
} from 'media-chrome/react';
import {
  useEffect,
  useRef,
  useState,
  type ComponentRef,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from 'react';
import { VIDEO_FRAME } from './frame';
import { PlayerClock } from './player-clock';
import { PlayerSettings, type Setting } from './player-settings';
import { runShortcut } from './shortcuts';
import { SPEEDS } from './speeds';
import { CONTROLS_IN_ARABIC, text } from './text';
import { useHasTopCue } from './use-has-top-cue';
import { usePlaybackReports } from './use-playback-reports';
import { AUTO_QUALITY, useVideoSource } from './use-video-source';
import type { Playable } from './video-source';
import { Watermark } from './watermark';

addTranslation('ar', CONTROLS_IN_ARABIC);

/** Captions are never too small for a phone. */
const CAPTION_STYLES = { 'video::cue': { fontFamily: 'inherit', fontSize: 'max(14px, 1em)' } };

/** Captions rise above the controls while those show, which would push a cue at the top out of the picture. */
const RISING_CAPTIONS = {
  'media-controller:is([mediapaused], :not([userinactive])) video::-webkit-media-text-track-container': {
    transform: 'translateY(-68px)',
  },
};

/** The frame would clip a ring outside it, and the controls stand on black in both themes. */
const FOCUS_STYLES = {
  '--focus-ring': '#FFF',
  // A slider's focus is inside its shadow tree, where `:focus-visible` cannot be asked.
  '& :is(media-time-range, media-volume-range):focus-within:not(:hover)': {
    outline: '2px solid #FFF',
    outlineOffset: -2,
  },
  'media-controller :focus-visible': { outlineOffset: -2 },
  'media-controller:focus-visible': {
    outlineColor: 'var(--mui-palette-primary-light)',
    outlineOffset: -3,
    outlineWidth: 3,
  },
};

function applySettings(video: HTMLVideoElement, speed: string, captions: string): void {
  video.defaultPlaybackRate = video.playbackRate = Number(speed);
  for (const track of Array.from(video.textTracks)) track.mode = track.language === captions ? 'showing' : 'disabled';
}

interface Props {
  lesson: Playable;
  videoRef: RefObject<HTMLVideoElement | null>;
  /** A student is studying: their place is kept. */
  tracksProgress: boolean;
  /** The viewer's name is on the picture. By default, while they are studying. */
  hasWatermark?: boolean;
  renew: () => Promise<Playable | null>;
  /** Shown over the picture once the video has ended. */
  endOffer?: ReactNode;
  /** Takes the player's place if the video cannot be played. */
  fallback?: ReactNode;
}

/** Loaded on demand, with its libraries. Key it by its lesson. */
export default function VideoPlayer({
  lesson,
  videoRef,
  tracksProgress,
  hasWatermark = tracksProgress,
  renew,
  endOffer,
  fallback,
}: Props): ReactNode {
  const { t, pick, language, digits } = useLocale();
  const { user } = useCurrentUser();
  const { palette, breakpoints } = useTheme();
  const hasRoomForVolume = useMediaQuery(breakpoints.up('sm'));
  const fullscreenButton = useRef<ComponentRef<typeof MediaFullscreenButton>>(null);
  const [hasEnded, setHasEnded] = useState(false);
  // Before the source, so that the last report is made while the video is still loaded.
  const { isUnsaved } = usePlaybackReports(videoRef, lesson, tracksProgress, renew);
  const { quality, hasFailed, retry } = useVideoSource(
    videoRef,
    lesson,
    tracksProgress ? lesson.positionSeconds : 0,
    renew,
  );

  const languages = lesson.captions.map((caption) => caption.language);
  const [speed, setSpeed] = useRemembered('player.speed', SPEEDS);
  const [captions, setCaptions] = useRemembered('player.captions', ['', ...languages]);
  useEffect(() => {
    if (videoRef.current) applySettings(videoRef.current, speed, captions);
  }, [videoRef, speed, captions]);
  const hasTopCue = useHasTopCue(videoRef, captions);

  if (hasFailed && fallback) return fallback;

  const settings: Setting[] = [
    {
      label: t(text.speed),
      value: speed,
      options: SPEEDS.toSorted().map((value) => ({
        value,
        label: value === '1' ? t(text.normal) : `${withDigits(value, digits)}×`,
      })),
      choose: setSpeed,
    },
    {
      label: t(text.quality),
      value: quality.chosen,
      options: [
        { value: AUTO_QUALITY, label: t(text.auto) },
        ...quality.heights.map((height) => ({ value: height, label: `${height}p` })).reverse(),
      ],
      choose: quality.choose,
    },
    {
      label: t(text.captions),
      value: captions,
      options: [
        { value: '', label: t(text.off) },
        ...lesson.captions.map(({ language: value, label }) => ({ value, label })),
      ],
      choose: setCaptions,
    },
  ];
  const actions = {
    toggleCaptions: () => setCaptions(captions ? '' : (languages[0] ?? '')),
    toggleFullscreen: () => fullscreenButton.current?.click(),
  };
  const look = {
    ...VIDEO_FRAME,
    '--media-font-family': 'inherit',
    '--media-control-background': 'transparent',
    '--media-control-hover-background': 'rgb(255 255 255 / 15%)',
    '--media-range-bar-color': palette.secondary.main,
    '--media-range-track-background': 'rgb(255 255 255 / 30%)',
    '--media-range-track-border-radius': '4px',
    '--media-tooltip-display': 'none',
  } as CSSProperties;

  return (
    <>
      <Box
        sx={[CAPTION_STYLES, !hasTopCue && RISING_CAPTIONS, FOCUS_STYLES]}
        onKeyDown={(event) => runShortcut(event, videoRef.current, actions)}
      >
        <MediaController dir="ltr" lang={language} tabIndex={0} noHotkeys noSubtitlesLangPref style={look}>
          <video
            ref={videoRef}
            slot="media"
            poster={lesson.posterUrl ?? undefined}
            preload="metadata"
            playsInline
            disablePictureInPicture={hasWatermark}
            aria-label={pick(lesson.titleAr, lesson.title)}
            onEnded={() => setHasEnded(true)}
            onSeeking={() => setHasEnded(false)}
            onPlay={() => setHasEnded(false)}
            onContextMenu={(event) => event.preventDefault()}
          >
            {lesson.captions.map((caption) => (
              <track
                key={caption.url}
                kind="subtitles"
                srcLang={caption.language}
                label={caption.label}
                src={caption.url}
              />
            ))}
          </video>
          {hasWatermark && user && <Watermark>{`${fullName(user)} · #${user.id}`}</Watermark>}
          {hasEnded && endOffer ? (
            <div slot="centered-chrome" dir={directionOf(language)} style={{ marginBottom: 48 }}>
              {endOffer}
            </div>
          ) : (
            <MediaLoadingIndicator slot="centered-chrome" noAutohide />
          )}
          <div
            style={{
              width: '100%',
              background: 'linear-gradient(transparent, rgb(0 0 0 / 55%) 35%, rgb(0 0 0 / 80%))',
            }}
          >
            <MediaTimeRange style={{ display: 'flex', width: '100%', height: 24 }} />
            <MediaControlBar style={{ display: 'flex' }}>
              <MediaPlayButton />
              <PlayerClock videoRef={videoRef} />
              <span style={{ flex: 1 }} />
              <MediaMuteButton />
              {hasRoomForVolume && <MediaVolumeRange />}
              <PlayerSettings settings={settings} />
              <MediaFullscreenButton ref={fullscreenButton} />
            </MediaControlBar>
          </div>
        </MediaController>
      </Box>
      {isUnsaved && !hasFailed && (
        <Alert severity="warning" square>
          {t(text.unsaved)}
        </Alert>
      )}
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
          <AlertTitle>{t(text.failed)}</AlertTitle>
          {t(text.failedHint)}
        </Alert>
      )}
    </>
  );
}
