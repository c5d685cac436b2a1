import { useListUserOrdersQuery, useListUserRequestsQuery, useListUserTrialsQuery } from '@mirqat/api-client';
import { RequestSummary } from '@mirqat/service-requests';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListPanel,
  OrderStatusChip,
  StatusChip,
  TextLink,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text as common } from '../text';
import { text } from './text';

function usePage(id: number): { id: number; page: number; limit: number } {
  return { id, page: useUrlState().page, limit: LIST_PAGE_SIZE };
}

export function Purchases({ id }: { id: number }): ReactNode {
  const { t, pick, format } = useLocale();
  const orders = useListUserOrdersQuery(usePage(id));
  return (
    <ListPanel
      label={t(text.purchases)}
      query={orders}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.noPurchases)} />}
      columns={[
        {
          header: t(text.item),
          cell: (order) => (
            <TextLink to={`/admin/orders/${order.id}`}>
              <UserText>{pick(order.titleAr, order.title)}</UserText>
            </TextLink>
          ),
        },
        { header: t(text.amount), cell: ({ amount }) => format.money(amount) },
        { header: t(common.status), cell: ({ status }) => <OrderStatusChip status={status} /> },
        { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
      ]}
    />
  );
}

export function Trials({ id }: { id: number }): ReactNode {
  const { t, pick, format } = useLocale();
  const trials = useListUserTrialsQuery(usePage(id));
  return (
    <ListPanel
      label={t(text.trials)}
      query={trials}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.noTrials)} />}
      columns={[
        { header: t(common.course), cell: ({ course }) => <UserText>{pick(course.titleAr, course.title)}</UserText> },
        { header: t(text.dayReached), cell: ({ dayAccessed }) => format.number(dayAccessed) },
        {
          header: t(common.status),
          cell: ({ isActive }) => (
            <StatusChip tone={isActive ? 'success' : 'neutral'}>{t(isActive ? text.running : text.ended)}</StatusChip>
          ),
        },
        { header: t(text.date), cell: ({ startedAt }) => startedAt && format.date(startedAt) },
      ]}
    />
  );
}

export function Requests({ id }: { id: number }): ReactNode {
  const { t, format } = useLocale();
  const open = (request: { id: number }): ReactNode => (
    <LinkButton size="small" to={`/admin/requests/${request.id}`}>
      {t(text.open)}
    </LinkButton>
  );
  const requests = useListUserRequestsQuery(usePage(id));
  return (
    <ListPanel
      label={t(text.requests)}
      query={requests}
      pageSize={LIST_PAGE_SIZE}
      empty={<EmptyState title={t(text.noRequests)} />}
      columns={[
        { header: t(text.item), cell: (request) => <RequestSummary request={request} /> },
        { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
        { header: t(common.actions), cell: open, isActions: true },
      ]}
    />
  );
}
