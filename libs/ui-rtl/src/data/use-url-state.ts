import { dayRule, integerRule, MAX_ID, Problem } from '@mirqat/domain';
import { useSearchParams } from 'react-router-dom';

export interface UrlState {
  /** Undefined when the parameter is absent or empty. */
  text: (name: string) => string | undefined;
  /** Undefined unless it is one of the choices, since anyone can edit an address. */
  choice: <Choice extends string>(name: string, choices: readonly Choice[]) => Choice | undefined;
  integer: (name: string) => number | undefined;
  /** Such as `2027-01-15`. */
  day: (name: string) => string | undefined;
  page: number;
  /** Changing anything but the page goes back to the first page. An empty value removes its parameter. */
  update: (changes: Record<string, string | number | undefined>, options?: { replace: boolean }) => void;
}

const positive = integerRule(1, MAX_ID);

export function readUrlState(params: URLSearchParams): Omit<UrlState, 'update'> {
  function integer(name: string): number | undefined {
    const value = positive.parse(params.get(name));
    return value instanceof Problem ? undefined : value;
  }
  return {
    text: (name) => (params.get(name)?.trim() ? (params.get(name) ?? undefined) : undefined),
    choice: (name, choices) => choices.find((choice) => choice === params.get(name)),
    integer,
    day(name) {
      const day = dayRule.parse(params.get(name));
      return day instanceof Problem ? undefined : day;
    },
    page: integer('page') ?? 1,
  };
}

/** Filters, tabs and paging live in the address, so a view can be shared, reloaded and gone back to. */
export function useUrlState(): UrlState {
  const [params, setParams] = useSearchParams();
  const update: UrlState['update'] = (changes, options) => {
    // The address itself is read, since a delayed update may run after others.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    next.delete('pages');
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    setParams(next, { preventScrollReset: !('page' in changes), ...options });
  };
  return { ...readUrlState(params), update };
}
