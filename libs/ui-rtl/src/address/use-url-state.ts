import { dayRule, idRule, Problem } from '@mirqat/domain';
import { useSearchParams, type NavigateOptions } from 'react-router-dom';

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
  update: (
    changes: Record<string, string | number | undefined>,
    options?: Pick<NavigateOptions, 'replace' | 'state'>,
  ) => void;
}

export function readUrlState(params: URLSearchParams): Omit<UrlState, 'update'> {
  function integer(name: string): number | undefined {
    const value = idRule.parse(params.get(name));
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

const isSame = (a: URLSearchParams, b: URLSearchParams): boolean =>
  a.size === b.size && [...a].every(([name, value]) => b.get(name) === value);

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
    // A second entry for the same view would leave Back with nothing to do.
    const replace = isSame(next, new URLSearchParams(location.search));
    setParams(next, { preventScrollReset: !('page' in changes), replace, ...options });
  };
  return { ...readUrlState(params), update };
}
