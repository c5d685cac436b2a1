import { useGetPathQuery, type PathResponse } from '@mirqat/api-client';
import { useRefetchOnOpening } from '@mirqat/classroom';
import type { QueryState } from '@mirqat/ui-rtl';

/** A mark, a class's end or the teacher's edit may open an item while the page stands. */
const REFRESH = { pollingInterval: 60_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

/** The student's path, kept current. */
export function usePath(id: number): QueryState<PathResponse> {
  const query = useGetPathQuery({ id }, REFRESH);
  const { currentData: path, fulfilledTimeStamp: receivedAt, refetch } = query;
  useRefetchOnOpening(path?.items, { time: path?.serverTime, receivedAt }, refetch);
  return query;
}
