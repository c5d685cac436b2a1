import { useGetCurrentUserQuery, type CurrentUserResponse } from '@mirqat/api-client';
import type { QueryState } from '@mirqat/ui-rtl';

const FRESH_SECONDS = 5 * 60;

export interface CurrentUser {
  /** Null when signed out; undefined until that is known. */
  user: CurrentUserResponse | null | undefined;
  query: QueryState<CurrentUserResponse | null>;
}

export function useCurrentUser(): CurrentUser {
  const query = useGetCurrentUserQuery(undefined, { refetchOnMountOrArgChange: FRESH_SECONDS });
  return { user: query.data, query };
}
