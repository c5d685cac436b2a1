import { setTimeout as sleep } from 'node:timers/promises';
import type { RenderRequest } from './types';

/** Long enough for the event loop to go round several times, which a new connection or a proxied call needs. */
const PAUSE_MS = 3;

/** Runs blocking work one piece at a time. Back to back, a burst's renders would hold up every asset and API call. */
export function takingTurns(): RenderRequest['inTurn'] {
  let free: Promise<unknown> = Promise.resolve();
  const pause = (): Promise<void> => sleep(PAUSE_MS);
  return (work) => {
    const result = free.then(work);
    free = result.then(pause, pause);
    return result;
  };
}
