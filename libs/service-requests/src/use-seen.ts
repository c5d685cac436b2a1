import { asFailure } from '@mirqat/ui-rtl';
import { useRef } from 'react';

type Bound<Value> = <Result>(send: (seen: Value) => Promise<Result>) => Promise<Result>;

/**
 * Binds a dialog's step to what it opened with, because the page refreshes behind it unnoticed.
 * Once a conflict has told the person of a change, the step is bound to what is on screen.
 */
export function useSeen<Value extends object>(current: Value): Bound<Value> {
  const opened = useRef<Value | null>(current);
  return async (send) => {
    try {
      return await send(opened.current ?? current);
    } catch (error) {
      if (asFailure(error)?.statusCode === 409) opened.current = null;
      throw error;
    }
  };
}
