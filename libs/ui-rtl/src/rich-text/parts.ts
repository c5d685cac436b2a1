import { useEffect, useSyncExternalStore } from 'react';

/** Code that is fetched when a text first needs it. Unlike `lazy`, it can be fetched ahead and then never suspends. */
class Part<Code> {
  private state: Code | 'loading' | 'missing' = 'loading';
  private request?: Promise<void>;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly fetchCode: () => Promise<Code>) {}

  readonly read = (): Code | 'loading' | 'missing' => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  load(): Promise<void> {
    return (this.request ??= this.fetchCode()
      .catch(() => {
        this.request = undefined;
        return 'missing' as const;
      })
      .then((state) => {
        this.state = state;
        for (const listener of this.listeners) listener();
      }));
  }
}

/** What each shows carries its name in `data-part`. */
export const PARTS = {
  markdown: new Part(() => import('./prose/format')),
  code: new Part(() => import('./prose/highlight')),
  formulas: new Part(() => import('./formulas/typeset')),
  chemistry: new Part(async () => {
    const formulas = await import('./formulas/typeset');
    await formulas.addChemistry();
    return formulas;
  }),
};

/** A style sheet fetches the font without a word if it fails, and a formula then loses the shape of its roots. */
export const MATHS_FONT = new Part(async () =>
  'fonts' in document ? document.fonts.load('1em "Noto Sans Math"') : [],
);

export function usePart<Code>(part: Part<Code>): Code | 'loading' | 'missing' {
  useEffect(() => void part.load(), [part]);
  return useSyncExternalStore(part.subscribe, part.read, part.read);
}

/**
 * The server renders in one go, so it loads every part first. A browser loads those that the server's page shows
 * before it takes that page over, so the text never blinks. False if one did not arrive.
 */
export async function loadRichText(page?: Element): Promise<boolean> {
  const parts = Object.entries(PARTS)
    .filter(([name]) => !page || page.querySelector(`[data-part=${name}]`))
    .map(([, part]) => part);
  await Promise.all(parts.map((part) => part.load()));
  return parts.every((part) => part.read() !== 'missing');
}
