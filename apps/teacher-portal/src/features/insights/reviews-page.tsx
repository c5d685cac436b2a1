import { useGetTaughtReviewStatsQuery, useListTaughtReviewsQuery } from '@mirqat/api-client';
import { ReviewItem, ReviewSpread, TaughtCourseFilter } from '@mirqat/courses';
import { reviewFields } from '@mirqat/domain';
import {
  EmptyState,
  FilterSelect,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  Rows,
  StatCard,
  StatGrid,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import { CalendarDays, MessageSquareText, Star, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReplyActions } from './reply-actions';
import { text } from './text';

const RATINGS = ['5', '4', '3', '2', '1'];

function Summary(): ReactNode {
  const { t, format } = useLocale();
  return (
    <QueryView query={useGetTaughtReviewStatsQuery()}>
      {(stats) => (
        <>
          <StatGrid>
            <StatCard
              icon={Star}
              label={t(text.averageRating)}
              value={stats.averageRating === null ? null : format.rating(stats.averageRating)}
            />
            <StatCard icon={MessageSquareText} label={t(text.totalReviews)} value={format.number(stats.totalReviews)} />
            <StatCard icon={ThumbsUp} label={t(text.positiveReviews)} value={format.number(stats.positiveReviews)} />
            <StatCard
              icon={CalendarDays}
              label={t(text.thisMonthReviews)}
              value={format.number(stats.thisMonthReviews)}
            />
          </StatGrid>
          {stats.totalReviews > 0 && (
            <Panel title={t(text.spread)}>
              <ReviewSpread stats={stats} />
            </Panel>
          )}
        </>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const rating = url.choice('rating', RATINGS);
  const reviews = useListTaughtReviewsQuery({
    courseId: url.integer('course'),
    rating: rating ? Number(rating) : undefined,
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const filters = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, minWidth: 0 }}>
      <TaughtCourseFilter />
      <FilterSelect
        label={t(reviewFields.rating.label)}
        value={rating ?? ''}
        options={[
          { value: '', label: t(text.allRatings) },
          ...RATINGS.map((value) => ({ value, label: t(text.stars, { stars: Number(value) }) })),
        ]}
        onChange={(value) => url.update({ rating: value })}
      />
    </Stack>
  );
  return (
    <>
      <PageHeading title={t(text.reviews)} />
      <Stack spacing={3}>
        <Summary />
        <Panel title={t(text.whatTheySay)} action={filters} isFlush>
          <QueryView query={reviews} empty={<EmptyState title={t(rating ? text.noMatch : text.noReviews)} />}>
            {({ items, total }) => (
              <>
                <Rows>
                  {items.map((review) => (
                    <ReviewItem
                      key={review.id}
                      review={review}
                      namesCourse
                      actions={<ReplyActions review={review} />}
                    />
                  ))}
                </Rows>
                <Pager total={total} pageSize={LIST_PAGE_SIZE} />
              </>
            )}
          </QueryView>
        </Panel>
      </Stack>
    </>
  );
}
