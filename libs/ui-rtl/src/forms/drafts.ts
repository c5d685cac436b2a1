const PREFIX = 'mirqat.draft.';

/** Keeps what was typed, in this tab only, across a trip to the sign-in page. */
export function saveDraft(key: string, values: object): void {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(values));
  } catch {
    // Storage can be full or switched off; the form itself still works.
  }
}

/** A draft is given back once. */
export function takeDraft(key: string): object | null {
  try {
    const draft = sessionStorage.getItem(PREFIX + key);
    sessionStorage.removeItem(PREFIX + key);
    return JSON.parse(draft ?? 'null') as object | null;
  } catch {
    return null;
  }
}
