import { useListMyServiceRequestsQuery } from '@mirqat/api-client';
import { serviceFields } from '@mirqat/domain';
import { RequestSummary } from '@mirqat/service-requests';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  Pager,
  Panel,
  QueryView,
  Reply,
  Rows,
  useLocale,
  UserParagraphs,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

const LATEST = 3;

/** The student's service requests: the latest few in brief, or all of them in full. */
export function RequestList({ isBrief = false }: { isBrief?: boolean }): ReactNode {
  const { t } = useLocale();
  const { page } = useUrlState();
  const requests = useListMyServiceRequestsQuery(isBrief ? { limit: LATEST } : { page, limit: LIST_PAGE_SIZE });
  const order = (
    <LinkButton to="/services" variant="outlined">
      {t(text.orderService)}
    </LinkButton>
  );
  const all = isBrief && (
    <LinkButton to="/profile?tab=services" size="small">
      {t(words.viewAll)}
    </LinkButton>
  );
  return (
    <Panel title={t(text.requests)} action={all} isFlush>
      <QueryView query={requests} empty={<EmptyState title={t(text.noRequests)} action={order} />}>
        {({ items, total }) => (
          <>
            <Rows>
              {items.map((request) => (
                <Stack key={request.id} component="li" spacing={1}>
                  <RequestSummary request={request} to={`/services/requests/${request.id}`} />
                  {!isBrief && (
                    <div>
                      <UserParagraphs>{request.description}</UserParagraphs>
                    </div>
                  )}
                  {!isBrief && request.adminResponse && (
                    <Reply from={t(serviceFields.adminResponse.label)}>{request.adminResponse}</Reply>
                  )}
                </Stack>
              ))}
            </Rows>
            {!isBrief && <Pager total={total} pageSize={LIST_PAGE_SIZE} />}
          </>
        )}
      </QueryView>
    </Panel>
  );
}
