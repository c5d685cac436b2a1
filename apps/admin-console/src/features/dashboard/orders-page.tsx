import { useListAllOrdersQuery } from '@mirqat/api-client';
import {
  EmptyState,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  orderStatusNames,
  PageHeading,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { orderColumns } from './order-columns';
import { text } from './text';

const STATUSES = ['paid', 'pending', 'failed'] as const;

export function Component(): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const url = useUrlState();
  const orders = useListAllOrdersQuery({
    status: url.choice('status', STATUSES),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  return (
    <>
      <PageHeading title={t(text.sales)} subtitle={t(text.salesIntro)} />
      <ListFilters>
        <FilterChips
          label={t(text.status)}
          name="status"
          options={STATUSES.map((value) => ({ value, label: t(orderStatusNames[value]) }))}
        />
      </ListFilters>
      <ListPanel
        label={t(text.sales)}
        query={orders}
        pageSize={LIST_PAGE_SIZE}
        columns={orderColumns(locale)}
        empty={<EmptyState title={t(text.noOrders)} />}
      />
    </>
  );
}
