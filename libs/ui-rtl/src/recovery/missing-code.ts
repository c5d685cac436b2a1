import { hasWorkAtRisk } from './work-at-risk';

const RELOADS_KEY = 'mirqat.reloads';
const PROBE_TIMEOUT_MS = 8000;

const failedImports = new WeakSet<object>();

/** Each browser words a failed import in its own way, but Vite announces them all. */
export function watchForMissingCode(): void {
  addEventListener('vite:preloadError', (event) => {
    if ('payload' in event && event.payload instanceof Object) failedImports.add(event.payload);
  });
}

export const isMissingCode = (error: unknown): boolean => error instanceof Object && failedImports.has(error);

/** Every host answers this itself, even while the API is down. */
const isHostReachable = (): Promise<boolean> =>
  fetch('/robots.txt', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** A tab reloads by itself once for each build and page, so it cannot loop. With no storage to count in, it never does. */
function claimReload(): boolean {
  const build = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const claim = `${build} ${location.pathname}`;
  try {
    const claims = sessionStorage.getItem(RELOADS_KEY)?.split('\n') ?? [];
    if (claims.includes(claim)) return false;
    sessionStorage.setItem(RELOADS_KEY, [...claims, claim].join('\n'));
    return true;
  } catch {
    return false;
  }
}

/** Why the page was not reloaded. */
export type Obstacle = 'offline' | 'workAtRisk' | 'outdated' | 'stillMissing';

interface Attempt {
  /** `once` is the app's own try, `asked` follows a press, and `confirmed` a press below the warning about lost work. */
  reload: 'never' | 'once' | 'asked' | 'confirmed';
  signal?: AbortSignal;
}

/** A deploy removes the old build's files, and a browser remembers a failed import, so only a reload mends either. */
export async function recover({ reload, signal }: Attempt): Promise<Obstacle | null> {
  // Reloading with no connection would swap the app for the browser's own error page.
  if (!(await isHostReachable())) return 'offline';
  if (signal?.aborted) return null;
  if (reload !== 'confirmed' && hasWorkAtRisk()) return 'workAtRisk';
  if (reload === 'never') return 'outdated';
  if (reload === 'once' && !claimReload()) return 'stillMissing';
  location.reload();
  // The browser may still ask, and the person may choose to stay.
  return reload === 'confirmed' ? 'workAtRisk' : null;
}
