import { useListCoursesQuery, type ListCoursesApiArg } from '@mirqat/api-client';
import { CourseCards, CourseGridFrame, CourseGridSkeleton } from '@mirqat/courses';
import { counts, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Button, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { catalogueText } from './text';

const PAGE_SIZE = 24;

export const firstPageOf = (filters: ListCoursesApiArg): ListCoursesApiArg => ({
  ...filters,
  page: 1,
  limit: PAGE_SIZE,
});

function LaterPage({ filters, page }: { filters: ListCoursesApiArg; page: number }): ReactNode {
  const query = useListCoursesQuery({ ...firstPageOf(filters), page });
  return (
    <QueryView query={query} skeleton={<Skeleton height={340} />}>
      {({ items }) => <CourseCards courses={items} />}
    </QueryView>
  );
}

/** Courses with a "load more" button. The address's `pages` says how many are out, so Back returns to the same list. */
export function CourseResults({ filters, empty }: { filters: ListCoursesApiArg; empty: ReactNode }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const first = useListCoursesQuery(firstPageOf(filters));
  return (
    <QueryView query={first} skeleton={<CourseGridSkeleton />} empty={empty}>
      {({ items, total }) => {
        const allPages = Math.ceil(total / PAGE_SIZE);
        const pages = Math.min(url.integer('pages') ?? 1, allPages);
        return (
          <Stack spacing={2}>
            <Typography role="status" variant="body2" color="textSecondary">
              {t(counts.courses, { count: total })}
            </Typography>
            <CourseGridFrame>
              <CourseCards courses={items} isOnTop />
              {Array.from({ length: pages - 1 }, (_, index) => (
                <LaterPage key={index} filters={filters} page={index + 2} />
              ))}
            </CourseGridFrame>
            {pages < allPages && (
              <Button
                variant="outlined"
                size="large"
                onClick={() => url.update({ pages: pages + 1 }, { replace: true })}
                sx={{ mt: 2, alignSelf: { sm: 'center' } }}
              >
                {t(catalogueText.loadMore)}
              </Button>
            )}
          </Stack>
        );
      }}
    </QueryView>
  );
}
