import { api, PROGRESS_TAGS, type StoreDispatch } from '@mirqat/api-client';
import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { useDispatch } from 'react-redux';
import { PlaceKeeper } from './place-keeper';
import type { Playable } from './video-source';

/** Tells the API where the student is and what they have watched. `isUnsaved` holds while the last report has failed. */
export function usePlaybackReports(
  videoRef: RefObject<HTMLMediaElement | null>,
  { id, isCompleted, positionSeconds }: Playable,
  isEnabled: boolean,
  renew: () => Promise<Playable | null>,
): { isUnsaved: boolean } {
  const dispatch = useDispatch<StoreDispatch>();
  const [startAt] = useState(positionSeconds);
  const [isUnsaved, setIsUnsaved] = useState(false);
  const onCompleted = useEffectEvent(() => !isCompleted && dispatch(api.util.invalidateTags(PROGRESS_TAGS)));
  const onRead = useEffectEvent(async () => (await renew())?.positionSeconds ?? null);
  useEffect(() => {
    if (!videoRef.current || !isEnabled) return undefined;
    const keeper = new PlaceKeeper(videoRef.current, startAt, {
      read: () => onRead().catch(() => null),
      async send(playbackReportRequest) {
        const report = api.endpoints.reportPlayback.initiate({ id, playbackReportRequest }, { track: false });
        const { data, error } = await dispatch(report);
        setIsUnsaved(error !== undefined);
        if (data)
          dispatch(
            api.util.updateQueryData('getLesson', { id }, (lesson) => ({
              ...lesson,
              watchedPercent: data.watchedPercent,
            })),
          );
        if (data?.isCompleted) onCompleted();
        return data !== undefined;
      },
    });
    return () => keeper.dispose();
  }, [videoRef, id, isEnabled, startAt, dispatch]);
  return { isUnsaved };
}
