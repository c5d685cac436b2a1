import { api, PROGRESS_TAGS, type LessonResponse, type StoreDispatch } from '@mirqat/api-client';
import { MAX_ID, MAX_WATCHED_RANGES } from '@mirqat/domain';
import { useEffect, useEffectEvent, type RefObject } from 'react';
import { useDispatch } from 'react-redux';

const REPORT_EVERY_MS = 10_000;
const REPORTED_EVENTS = ['pause', 'seeked'];

/** The browser's own record of what was played, which leaves out whatever was skipped. */
function playedRanges({ played }: HTMLVideoElement): number[][] {
  return Array.from({ length: Math.min(played.length, MAX_WATCHED_RANGES) }, (_, index) => [
    played.start(index),
    played.end(index),
  ]);
}

/** Tells the API where the student is and what they have watched. Each report is whole, so a lost one costs nothing. */
export function usePlaybackReports(
  videoRef: RefObject<HTMLVideoElement | null>,
  { id, isCompleted }: LessonResponse,
  isEnabled: boolean,
): void {
  const dispatch = useDispatch<StoreDispatch>();
  const onCompleted = useEffectEvent(() => !isCompleted && dispatch(api.util.invalidateTags([...PROGRESS_TAGS])));
  useEffect(() => {
    const video = videoRef.current;
    if (!video || !isEnabled) return undefined;
    let lastSent = '';
    const viewing = 1 + Math.floor(Math.random() * (MAX_ID - 1));
    let sequence = 0;

    const report = (): void => {
      const seen = { positionSeconds: video.currentTime, watched: playedRanges(video) };
      const content = JSON.stringify(seen);
      if (video.readyState === HTMLMediaElement.HAVE_NOTHING || content === lastSent) return;
      if (video.currentTime === 0 && seen.watched.length === 0) return;
      lastSent = content;
      const playbackReportRequest = { ...seen, viewing, sequence: ++sequence };
      void dispatch(api.endpoints.reportPlayback.initiate({ id, playbackReportRequest }, { track: false })).then(
        ({ data }) => {
          if (!data) lastSent = '';
          else if (data.isCompleted) onCompleted();
        },
      );
    };

    const listening = new AbortController();
    for (const event of REPORTED_EVENTS) video.addEventListener(event, report, listening);
    // The last event that a closing tab is sure to get.
    document.addEventListener('visibilitychange', report, listening);
    const timer = setInterval(report, REPORT_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
      report();
    };
  }, [videoRef, id, isEnabled, dispatch]);
}
