import { useListAllOrdersQuery } from '@mirqat/api-client';
import { DATE_SORTS, ORDER_CONCERNS, ORDER_STATUSES } from '@mirqat/domain';
import {
  EmptyState,
  FilterChips,
  FilterSelect,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  optionsFrom,
  orderStatusNames,
  PageHeading,
  SearchBox,
  SortSelect,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { orderColumns } from './order-columns';
import { text } from './text';

export function Component(): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const url = useUrlState();
  const concern = url.choice('concern', ORDER_CONCERNS);
  const orders = useListAllOrdersQuery({
    q: url.text('q'),
    status: url.choice('status', ORDER_STATUSES),
    concern,
    sort: url.choice('sort', DATE_SORTS),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const concerns = [
    { value: '', label: t(text.allOrders) },
    ...ORDER_CONCERNS.map((value) => ({ value, label: t(text[value]) })),
  ];
  return (
    <>
      <PageHeading title={t(text.sales)} subtitle={t(text.salesIntro)} />
      <ListFilters>
        <SearchBox label={t(text.searchOrders)} />
        <FilterSelect
          label={t(text.concern)}
          value={concern ?? ''}
          options={concerns}
          onChange={(value) => url.update({ concern: value })}
        />
        <SortSelect sorts={DATE_SORTS} />
        <FilterChips label={t(text.status)} name="status" options={optionsFrom(orderStatusNames, t)} />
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
