import { useState } from 'react';

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A choice that this device keeps from one visit to the next. One that is not on offer reads as the first. */
export function useRemembered(
  name: string,
  choices: readonly [string, ...string[]],
): [string, (choice: string) => void] {
  const key = `mirqat.${name}`;
  const [chosen, setChosen] = useState(() => recall(key));

  function choose(choice: string): void {
    setChosen(choice);
    try {
      localStorage.setItem(key, choice);
    } catch {
      // Storage can be full or switched off; the choice still holds for this page.
    }
  }

  return [choices.find((choice) => choice === chosen) ?? choices[0], choose];
}
