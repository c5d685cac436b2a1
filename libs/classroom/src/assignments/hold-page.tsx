import { LeaveQuestion } from '@mirqat/ui-rtl';
import { useEffect, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';

/** Asks before any change of address, since the classroom moves between items by its query. Render it only while needed. */
export function HoldPage(): ReactNode {
  const blocker = useBlocker(true);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
  return blocker.state === 'blocked' && <LeaveQuestion onStay={blocker.reset} onLeave={blocker.proceed} />;
}
