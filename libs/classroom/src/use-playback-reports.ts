import { api, PROGRESS_TAGS, type LessonResponse, type StoreDispatch } from '@mirqat/api-client';
import { MAX_WATCHED_RANGES } from '@mirqat/domain';
import { useEffect, type RefObject } from 'react';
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
  useEffect(() => {
    const video = videoRef.current;
    if (!video || !isEnabled) return undefined;
    let lastSent = '';

    const report = (): void => {
      const playbackReportRequest = { positionSeconds: video.currentTime, watched: playedRanges(video) };
      const content = JSON.stringify(playbackReportRequest);
      if (video.readyState === HTMLMediaElement.HAVE_NOTHING || content === lastSent) return;
      if (video.currentTime === 0 && playbackReportRequest.watched.length === 0) return;
      lastSent = content;
      void dispatch(api.endpoints.reportPlayback.initiate({ id, playbackReportRequest }, { track: false })).then(
        ({ data }) => {
          if (!data) lastSent = '';
          else if (data.isCompleted && !isCompleted) dispatch(api.util.invalidateTags([...PROGRESS_TAGS]));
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
  }, [videoRef, id, isCompleted, isEnabled, dispatch]);
}
