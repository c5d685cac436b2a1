import { asFailure, isUnanswered } from '@mirqat/ui-rtl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

const PAUSE_MS = 1000;
const RETRY_MS = 5000;

export interface Autosave {
  state: 'idle' | 'saving' | 'saved' | 'failed';
  /** Why the server refused the last save. Null if it did not answer, in which case it is tried again. */
  refusal: string | null;
  /** Call it at each change. */
  touch: () => void;
  /** Saves what is waiting now, and rejects if that fails. */
  flush: () => Promise<void>;
  /** Forgets what is waiting, once any save that is on its way has ended. */
  cancel: () => Promise<void>;
}

/** Saves a moment after the last change, one save at a time, and when the page is hidden or left. */
export function useAutosave(save: () => Promise<unknown>): Autosave {
  const [state, setState] = useState<Autosave['state']>('idle');
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = useRef(save);
  useEffect(() => {
    latest.current = save;
  });
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const line = useRef(Promise.resolve());
  const isDirty = useRef(false);
  const isShown = useRef(true);

  function flushLater(delay: number): void {
    clearTimeout(timer.current);
    if (isShown.current) timer.current = setTimeout(flushQuietly, delay);
  }

  async function saveIfDirty(): Promise<void> {
    if (!isDirty.current) return;
    isDirty.current = false;
    try {
      await latest.current();
      setRefusal(null);
      setState(() => (isDirty.current ? 'saving' : 'saved'));
    } catch (error) {
      isDirty.current = true;
      setState('failed');
      setRefusal(isUnanswered(error) ? null : (asFailure(error)?.message ?? null));
      if (isUnanswered(error)) flushLater(RETRY_MS);
      throw error;
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer.current);
    const saving = line.current.then(saveIfDirty);
    line.current = saving.catch(() => undefined);
    return saving;
  }

  /** Its failure shows in `state`. */
  function flushQuietly(): void {
    flush().catch(() => undefined);
  }

  const onLeave = useEffectEvent(flushQuietly);
  useEffect(() => {
    isShown.current = true;
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => onLeave(), listening);
    return () => {
      isShown.current = false;
      listening.abort();
      onLeave();
    };
  }, []);

  return {
    state,
    refusal,
    flush,
    touch() {
      isDirty.current = true;
      setState('saving');
      flushLater(PAUSE_MS);
    },
    async cancel() {
      isDirty.current = false;
      await line.current;
      isDirty.current = false;
      clearTimeout(timer.current);
      setState('idle');
    },
  };
}
