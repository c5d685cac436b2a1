/** What this device keeps about an attempt, by question id or by section. */
export function readKept<Value>(key: string): Record<number, Value> {
  try {
    return JSON.parse(localStorage.getItem(`mirqat.${key}`) ?? '{}') as Record<number, Value>;
  } catch {
    return {};
  }
}

export function keep(key: string, values: Record<number, unknown>): void {
  try {
    if (Object.keys(values).length > 0) localStorage.setItem(`mirqat.${key}`, JSON.stringify(values));
    else localStorage.removeItem(`mirqat.${key}`);
  } catch {
    // Storage can be full or switched off; the page then works from memory.
  }
}
