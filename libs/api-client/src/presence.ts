import { IDLE_HEADER } from '@mirqat/domain';

/** Not `scroll`, which a page causes by itself. */
const INPUT_EVENTS = ['pointerdown', 'pointermove', 'wheel', 'keydown', 'input', 'click'];

let lastSeenAt = Date.now();
let holds = 0;

function notePresence(): void {
  lastSeenAt = Date.now();
}

/** Someone is there while they touch the page or a video plays. A camera's preview is no such video. */
export function watchPresence(): void {
  const early = { capture: true, passive: true };
  for (const name of INPUT_EVENTS) addEventListener(name, notePresence, early);
  addEventListener(
    'timeupdate',
    ({ target }) => {
      if (target instanceof HTMLMediaElement && !target.paused && !target.srcObject) notePresence();
    },
    early,
  );
}

/** Takes the user to be there, though they touch nothing, until the function that it returns is called. */
export function holdPresence(): () => void {
  holds++;
  return () => {
    holds--;
    notePresence();
  };
}

/** Goes with every call, so no poll has to declare itself as one. */
export function idleHeader(): Record<string, string> {
  return { [IDLE_HEADER]: String(holds > 0 ? 0 : Math.round((Date.now() - lastSeenAt) / 1000)) };
}
