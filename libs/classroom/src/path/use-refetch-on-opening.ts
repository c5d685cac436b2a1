import type { LockResponse } from '@mirqat/api-client';
import { useEffect, useEffectEvent } from 'react';

/** A timer cannot hold much more than three weeks. */
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;
const GRACE_MS = 500;

/** Asks again when the first of these locks is due to open. The device's clock only measures the wait. */
export function useRefetchOnOpening(
  items: { lock: LockResponse | null }[] | undefined,
  server: { time: string | undefined; receivedAt: number | undefined },
  refetch: () => unknown,
): void {
  const opening = Math.min(...(items ?? []).flatMap(({ lock }) => (lock?.opensAt ? Date.parse(lock.opensAt) : [])));
  const { time, receivedAt } = server;
  const onOpening = useEffectEvent(refetch);
  useEffect(() => {
    if (opening === Infinity || !time || !receivedAt) return undefined;
    const wait = opening - Date.parse(time) - (Date.now() - receivedAt);
    const timer = setTimeout(() => void onOpening(), Math.min(Math.max(0, wait) + GRACE_MS, LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [opening, time, receivedAt]);
}
