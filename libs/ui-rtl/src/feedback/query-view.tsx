import { definePhrases } from '@mirqat/domain';
import { Box, Button, Skeleton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { words } from '../locale/vocabulary';
import { EmptyState } from './empty-state';
import { asFailure, failureMessage } from './failure';

const text = definePhrases('queryView', { failed: { ar: 'تعذّر تحميل البيانات', en: 'The data could not be loaded' } });

/** The part of an RTK Query result that a view needs. */
export interface QueryState<Data> {
  /** The answer for the current arguments. */
  currentData?: Data;
  /** The last answer for any arguments. */
  data?: Data;
  error?: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

interface Props<Data> {
  query: QueryState<Data>;
  children: (data: Data) => ReactNode;
  skeleton?: ReactNode;
  /** Shown in place of a list that has no rows. */
  empty?: ReactNode;
  /** Shown for a refusal, by HTTP status. */
  refusals?: Record<number, ReactNode>;
  /** The view is the whole page, so its error carries the `h1`. */
  isPage?: boolean;
}

const isList = (data: unknown): data is { items: unknown[] } => data instanceof Object && 'items' in data;

export function RowsSkeleton({ rows = 3 }: { rows?: number }): ReactNode {
  return (
    <Stack spacing={1.5} sx={{ p: 2 }}>
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={56} />
      ))}
    </Stack>
  );
}

export function ErrorState({
  error,
  onRetry,
  isPage,
}: {
  error: unknown;
  onRetry: () => unknown;
  isPage?: boolean;
}): ReactNode {
  const { t } = useLocale();
  const retry = (
    <Button variant="outlined" onClick={() => void onRetry()}>
      {t(words.retry)}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState isPage={isPage} title={t(text.failed)} description={failureMessage(error, t)} action={retry} />
    </div>
  );
}

/** The four states of a view: loading, failed, empty, and the data. */
export function QueryView<Data>({
  query,
  children,
  skeleton = <RowsSkeleton />,
  empty,
  refusals = {},
  isPage,
}: Props<Data>): ReactNode {
  const { t } = useLocale();
  const { currentData, error, isFetching } = query;
  const refusal = refusals[asFailure(error)?.statusCode ?? 0];
  if (refusal && !isFetching) return refusal;
  // A list keeps its rows while the next page or filter loads. One record must never stand in for another.
  const data = currentData === undefined && isFetching && isList(query.data) ? query.data : currentData;
  // A refresh that fails leaves what is on screen, and any form in it, alone.
  if (data !== undefined) return empty && isList(data) && data.items.length === 0 ? empty : children(data);
  if (error && !isFetching) return <ErrorState error={error} onRetry={query.refetch} isPage={isPage} />;
  return (
    <Box role="status" aria-label={t(words.loading)}>
      {skeleton}
    </Box>
  );
}
