import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** What was typed, as it stood at the last pause, so that a search does not go out at every key. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
