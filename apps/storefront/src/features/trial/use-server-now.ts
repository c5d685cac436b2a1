import { useEffect, useState } from 'react';

/** The server's time in milliseconds, ticking. The device's own clock is used only to measure how much has passed. */
export function useServerNow(serverTime: string, receivedAt: number): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.parse(serverTime) + Math.max(0, now - receivedAt);
}
