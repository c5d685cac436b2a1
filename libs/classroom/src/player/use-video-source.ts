import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { AUTOMATIC, VideoSource, type Addresses } from './video-source';

export interface Quality {
  heights: number[];
  level: number;
  choose: (level: number) => void;
}

interface Source {
  quality: Quality;
  hasFailed: boolean;
  retry: () => void;
}

/** Starts from the addresses and position of the first render, so that refreshing a lesson never interrupts it. */
export function useVideoSource(
  videoRef: RefObject<HTMLVideoElement | null>,
  addresses: Addresses,
  startAt: number,
  renew: () => Promise<Addresses | null>,
): Source {
  const source = useRef<VideoSource>(null);
  const [first] = useState({ addresses, startAt });
  const [ladder, setLadder] = useState({ heights: [] as number[], level: AUTOMATIC });
  const [hasFailed, setHasFailed] = useState(false);
  const onRenew = useEffectEvent(renew);

  useEffect(() => {
    if (!videoRef.current) return undefined;
    const created = new VideoSource(videoRef.current, first.addresses, first.startAt, {
      renew: () => onRenew(),
      onQualities: (heights) => setLadder({ heights, level: AUTOMATIC }),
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

  function choose(level: number): void {
    setLadder({ ...ladder, level });
    source.current?.chooseQuality(level);
  }

  return { quality: { ...ladder, choose }, hasFailed, retry };
}
