/** What a check saw. A check that throws has failed, and its message says why. */
export interface Finding {
  /** `off` is a service that is not configured; `warn` works, but not as a real site should. */
  state: 'ok' | 'warn' | 'off' | 'FAIL';
  detail: string;
}

export const ok = (detail: string): Finding => ({ state: 'ok', detail });
export const warn = (detail: string): Finding => ({ state: 'warn', detail });
export const off = (detail: string): Finding => ({ state: 'off', detail });
export const failed = (detail: string): Finding => ({ state: 'FAIL', detail });
