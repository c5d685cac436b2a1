import { LeaveQuestion } from '@mirqat/ui-rtl';
import { useEffect, type ReactNode } from 'react';
import { useBlocker, type Location } from 'react-router-dom';

/** The classroom moves between items by its query. Its tabs leave the open item on the page. */
function placeOf({ pathname, search }: Location): string {
  const query = new URLSearchParams(search);
  query.delete('tab');
  return `${pathname}?${query.toString()}`;
}

/** Asks before the page is left. Render it only while something would be lost. */
export function HoldPage(): ReactNode {
  const blocker = useBlocker(({ currentLocation, nextLocation }) => placeOf(currentLocation) !== placeOf(nextLocation));
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return blocker.state === 'blocked' && <LeaveQuestion onStay={blocker.reset} onLeave={blocker.proceed} />;
}
