import { useListMyWishlistQuery } from '@mirqat/api-client';
import { CourseGrid, CourseGridSkeleton } from '@mirqat/courses';
import { counts, EmptyState, PageHeading, Pager, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { BrowseButton } from './owned-courses';
import { text } from './text';

const PAGE_SIZE = 24;

export function Component(): ReactNode {
  const { t } = useLocale();
  const wishes = useListMyWishlistQuery({ page: useUrlState().page, limit: PAGE_SIZE });
  const count = wishes.data?.total;
  return (
    <>
      <PageHeading title={t(text.wishlist)} subtitle={count ? t(counts.courses, { count }) : undefined} />
      <QueryView
        query={wishes}
        skeleton={<CourseGridSkeleton />}
        empty={<EmptyState title={t(text.noWishes)} description={t(text.noWishesHint)} action={<BrowseButton />} />}
      >
        {({ items, total }) => (
          <>
            <CourseGrid courses={items} />
            <Pager total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </>
  );
}
