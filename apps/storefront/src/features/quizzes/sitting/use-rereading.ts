import { api, useGetAttemptQuery, type StoreDispatch } from '@mirqat/api-client';
import { useEffect } from 'react';
import { useDispatch } from 'react-redux';

/** A laptop keeps its focus while the student writes on a phone, so focus alone would miss that. */
const REREAD_MS = 30_000;
const ASK_AGAIN_MS = 1500;

/** Keeps an open attempt up with what another device does, and with time that the teacher adds. */
export function useRereading(id: number, isTimeUp: boolean): { isUnreachable: boolean } {
  const dispatch = useDispatch<StoreDispatch>();
  useEffect(() => {
    function reread(): void {
      if (!document.hidden)
        void dispatch(api.endpoints.getAttempt.initiate({ id }, { subscribe: false, forceRefetch: true }));
    }
    const listening = new AbortController();
    for (const event of ['focus', 'online', 'visibilitychange']) addEventListener(event, reread, listening);
    const timer = setInterval(reread, REREAD_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [dispatch, id]);

  // The page never ends anything by its own clock. It asks, and gets the result, the next section or more time.
  const options = { skip: !isTimeUp, pollingInterval: ASK_AGAIN_MS, refetchOnMountOrArgChange: true };
  return { isUnreachable: useGetAttemptQuery({ id }, options).error !== undefined };
}
