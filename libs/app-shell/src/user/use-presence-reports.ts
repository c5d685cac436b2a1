import { api, type StoreDispatch } from '@mirqat/api-client';
import { useEffect } from 'react';
import { useDispatch } from 'react-redux';

const REPORT_EVERY_MS = 60_000;

/** Keeps the sign-in of someone who reads or types without a request, and takes an unattended page off the screen. */
export function usePresenceReports(isSignedIn: boolean): void {
  const dispatch = useDispatch<StoreDispatch>();
  useEffect(() => {
    if (!isSignedIn) return undefined;
    const report = api.endpoints.reportPresence.initiate(undefined, { subscribe: false, forceRefetch: true });
    const timer = setInterval(() => void dispatch(report), REPORT_EVERY_MS);
    return () => clearInterval(timer);
  }, [isSignedIn, dispatch]);
}
