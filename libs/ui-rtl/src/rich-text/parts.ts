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

export const PARTS = {
  formulas: new Part(() => import('./formulas/typeset')),
  chemistry: new Part(async () => {
    const formulas = await import('./formulas/typeset');
    await formulas.addChemistry();
    return formulas;
  }),
};

export function usePart<Code>(part: Part<Code>): Code | 'loading' | 'missing' {
  useEffect(() => void part.load(), [part]);
  return useSyncExternalStore(part.subscribe, part.read, part.read);
}
