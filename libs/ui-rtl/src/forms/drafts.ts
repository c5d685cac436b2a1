const PREFIX = 'mirqat.draft.';
const OWNER = 'mirqat.drafts-owner';
/** The browser's cache of recordings that are not uploaded yet. It is emptied with the drafts. */
export const UNSENT_RECORDINGS = 'mirqat-recordings';

let isSigningOut = false;
let owner: string | null = null;

/** Storage can be full or switched off, and the form itself must still work. */
function withStorage<Result>(work: (storage: Storage) => Result, lasts: 'tab' | 'device' = 'tab'): Result | null {
  try {
    return work(lasts === 'tab' ? sessionStorage : localStorage);
  } catch {
    return null;
  }
}

/** Keeps what was typed, in this tab only, across a trip to the sign-in page. */
export function saveDraft(key: string, values: object): void {
  if (!isSigningOut) withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(values)));
}

/** A draft is given back once. */
export function takeDraft(key: string): object | null {
  return withStorage((storage) => {
    const draft = storage.getItem(PREFIX + key);
    storage.removeItem(PREFIX + key);
    return JSON.parse(draft ?? 'null') as object | null;
  });
}

/** Keeps unsent words on this device. Null forgets them. A tab that is left from an earlier user keeps nothing. */
export function keepUnsent(key: string, values: object | null): void {
  withStorage((storage) => {
    if (storage.getItem(OWNER) !== owner) return;
    if (values && !isSigningOut) storage.setItem(PREFIX + key, JSON.stringify(values));
    else storage.removeItem(PREFIX + key);
  }, 'device');
}

export function readUnsent(key: string): object | null {
  return withStorage(
    (storage) =>
      storage.getItem(OWNER) === owner ? (JSON.parse(storage.getItem(PREFIX + key) ?? 'null') as object | null) : null,
    'device',
  );
}

function clear(storage: Storage): void {
  for (const key of Object.keys(storage)) if (key.startsWith(PREFIX) || key === OWNER) storage.removeItem(key);
  // Only a secure page has caches.
  if (storage === localStorage && 'caches' in window) caches.delete(UNSENT_RECORDINGS).catch(() => undefined);
}

/** What a visitor typed becomes theirs when they sign in. What another user typed is dropped. */
export function claimDrafts(userId: number): void {
  owner = String(userId);
  function claim(storage: Storage): void {
    if (![null, owner].includes(storage.getItem(OWNER))) clear(storage);
    storage.setItem(OWNER, String(userId));
  }
  withStorage(claim);
  withStorage(claim, 'device');
}

/** Call it when the page is about to leave for a sign-out. */
export function abandonDrafts(): void {
  isSigningOut = true;
  withStorage(clear);
  withStorage(clear, 'device');
}
