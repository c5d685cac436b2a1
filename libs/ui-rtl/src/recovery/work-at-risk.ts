import { useEffect } from 'react';

let holders = 0;

/** While this holds, the app never reloads without asking. */
export function useWorkAtRisk(isAtRisk = true): void {
  useEffect(() => {
    if (!isAtRisk) return undefined;
    holders++;
    return () => {
      holders--;
    };
  }, [isAtRisk]);
}

/** Work that outlives its page, such as an upload, already objects to `beforeunload`, so it is asked in that way. */
export const hasWorkAtRisk = (): boolean =>
  holders > 0 || !dispatchEvent(new Event('beforeunload', { cancelable: true }));
