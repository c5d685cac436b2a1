import { api, useListCategoriesQuery, useListCoursesQuery, type ListCoursesApiArg } from '@mirqat/api-client';
import type { ServerPage } from '@mirqat/app-shell';
import {
  counts,
  EmptyState,
  FilterChips,
  FilterSelect,
  LinkButton,
  PageHeading,
  Pager,
  QueryView,
  readUrlState,
  SearchBox,
  useLocale,
  useUrlState,
  type UrlState,
} from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CourseGrid, CourseGridSkeleton } from './course-grid';
import { catalogueText as text } from './text';

const PAGE_SIZE = 24;
const SORTS = ['newest', 'popular', 'price-low', 'price-high'] as const;

function filtersIn(url: Omit<UrlState, 'update'>): ListCoursesApiArg {
  return {
    q: url.text('q'),
    categoryId: url.integer('categoryId'),
    sort: url.choice('sort', SORTS),
    page: url.page,
    limit: PAGE_SIZE,
  };
}

export const handle: ServerPage = {
  async preload({ dispatch, url, t }) {
    await Promise.all([
      dispatch(api.endpoints.listCourses.initiate(filtersIn(readUrlState(url.searchParams)))),
      dispatch(api.endpoints.listCategories.initiate()).unwrap(),
    ]);
    return { title: t(text.title), description: t(text.intro) };
  },
};

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const filters = filtersIn(url);
  const courses = useListCoursesQuery(filters);
  const { data: categories = [] } = useListCategoriesQuery();
  const sorts = [
    ...(filters.q ? [{ value: '', label: t(text.bestMatch) }] : []),
    ...SORTS.map((value) => ({ value, label: t(text[value]) })),
  ];
  const showAll =
    url.page > 1 || filters.q || filters.categoryId ? (
      <LinkButton to="/courses" variant="outlined">
        {t(text.clear)}
      </LinkButton>
    ) : null;
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <Stack spacing={2}>
        <Stack role="search" direction="row" sx={{ flexWrap: 'wrap', gap: 1.5 }}>
          <SearchBox label={t(text.search)} />
          <FilterSelect
            label={t(text.sort)}
            options={sorts}
            value={filters.sort ?? sorts[0]?.value ?? ''}
            onChange={(sort) => url.update({ sort })}
          />
        </Stack>
        <FilterChips
          label={t(text.categories)}
          name="categoryId"
          options={categories.map(({ id, nameAr, name }) => ({ value: String(id), label: pick(nameAr, name) }))}
        />
        <QueryView
          query={courses}
          skeleton={<CourseGridSkeleton />}
          empty={<EmptyState title={t(text.empty)} description={showAll && t(text.emptyHint)} action={showAll} />}
        >
          {({ items, total }) => (
            <>
              <Typography role="status" component="p" variant="body2" color="textSecondary">
                {t(counts.courses, { count: total })}
              </Typography>
              <CourseGrid courses={items} />
              <Pager total={total} pageSize={PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Stack>
    </>
  );
}
