import { useRemembered } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { AUTOMATIC, VideoSource, type Addresses } from './video-source';

export const AUTO_QUALITY = 'auto';

/** Chosen by height, since a level's number means another height in another video. */
export interface Quality {
  heights: string[];
  chosen: string;
  choose: (height: string) => void;
}

interface Source {
  quality: Quality;
  hasFailed: boolean;
  retry: () => void;
}

/** Starts from the addresses and position of the first render, so that refreshing a lesson never interrupts it. */
export function useVideoSource(
  videoRef: RefObject<HTMLMediaElement | null>,
  addresses: Addresses,
  startAt: number,
  renew: () => Promise<Addresses | null>,
): Source {
  const source = useRef<VideoSource>(null);
  const [first] = useState({ addresses, startAt });
  const [heights, setHeights] = useState<string[]>([]);
  const [chosen, choose] = useRemembered('player.quality', [AUTO_QUALITY, ...heights]);
  const [hasFailed, setHasFailed] = useState(false);
  const onRenew = useEffectEvent(renew);

  useEffect(() => {
    if (!videoRef.current) return undefined;
    const created = new VideoSource(videoRef.current, first.addresses, first.startAt, {
      renew: () => onRenew(),
      onQualities: (offered) => setHeights(offered.map(String)),
      onGiveUp: () => setHasFailed(true),
    });
    source.current = created;
    return () => created.dispose();
  }, [videoRef, first]);

  function retry(): void {
    setHasFailed(false);
    source.current?.retry();
  }

  const onOnline = useEffectEvent(() => hasFailed && retry());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('online', () => onOnline(), listening);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    source.current?.chooseQuality(chosen === AUTO_QUALITY ? AUTOMATIC : heights.indexOf(chosen));
  }, [heights, chosen]);

  return { quality: { heights, chosen, choose }, hasFailed, retry };
}
