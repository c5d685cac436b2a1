const PREFIX = 'mirqat.draft.';
const OWNER = 'mirqat.drafts-owner';

let isSigningOut = false;

/** Storage can be full or switched off, and the form itself must still work. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage);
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

function clear(storage: Storage): void {
  for (const key of Object.keys(storage)) if (key.startsWith(PREFIX) || key === OWNER) storage.removeItem(key);
}

/** What a visitor typed becomes theirs when they sign in. What another user typed is dropped. */
export function claimDrafts(userId: number): void {
  withStorage((storage) => {
    if (![null, String(userId)].includes(storage.getItem(OWNER))) clear(storage);
    storage.setItem(OWNER, String(userId));
  });
}

/** Call it when the page is about to leave for a sign-out. */
export function abandonDrafts(): void {
  isSigningOut = true;
  withStorage(clear);
}
