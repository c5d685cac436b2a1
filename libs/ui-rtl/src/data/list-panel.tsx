import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { QueryView, type QueryState } from '../feedback/query-view';
import { Panel } from '../layout/panel';
import { DataTable, type Column } from './data-table';
import { Pager, useExistingPage } from './pager';

export const LIST_PAGE_SIZE = 20;

interface Props<Row> {
  label: string;
  query: QueryState<{ items: Row[]; total: number }>;
  columns: Column<Row>[];
  empty: ReactNode;
  /** Shows the label as a heading, with this beside it. */
  heading?: { action?: ReactNode };
  /** Leave it out for a short list that has no further pages. */
  pageSize?: number;
}

/** A list from the API, as a table with its four states and its pager. */
export function ListPanel<Row extends { id: number | string }>({
  label,
  query,
  columns,
  empty,
  heading,
  pageSize,
}: Props<Row>): ReactNode {
  useExistingPage(query, pageSize);
  return (
    <Panel title={heading && label} action={heading?.action} isFlush>
      <QueryView query={query} empty={empty}>
        {({ items, total }) => (
          <>
            <DataTable label={label} columns={columns} rows={items} />
            {pageSize && <Pager total={total} pageSize={pageSize} />}
          </>
        )}
      </QueryView>
    </Panel>
  );
}

/** The search box and filters above a list. */
export function ListFilters({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack role="search" direction="row" sx={{ mb: 2, flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
      {children}
    </Stack>
  );
}
