import { useListAssignedRequestsQuery } from '@mirqat/api-client';
import { RequestSummary } from '@mirqat/service-requests';
import {
  EmptyState,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  Rows,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const requests = useListAssignedRequestsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <Panel isFlush>
        <QueryView query={requests} empty={<EmptyState title={t(text.none)} />}>
          {({ items, total }) => (
            <>
              <Rows sx={{ mt: '-1px' }}>
                {items.map((request) => (
                  <li key={request.id}>
                    <RequestSummary request={request} to={`/teacher/requests/${request.id}`} />
                  </li>
                ))}
              </Rows>
              <Pager total={total} pageSize={LIST_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
    </>
  );
}
