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

/** In the portal, whether the person is there only as a course's assistant, and so builds and sells nothing. */
export function useOnlyAssists(): boolean {
  return useCurrentUser().user?.role === 'student';
}
