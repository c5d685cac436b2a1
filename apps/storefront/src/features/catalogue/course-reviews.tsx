import {
  useGetCourseReviewStatsQuery,
  useGetMyReviewQuery,
  useListCourseReviewsQuery,
  type ListCourseReviewsApiArg,
} from '@mirqat/api-client';
import { ReviewItem, ReviewSpread, useShelf } from '@mirqat/courses';
import {
  LazyDialog,
  Panel,
  PANEL_PADDING,
  QueryView,
  Rows,
  Spotlight,
  useLocale,
  useUrlDialog,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Button, Typography } from '@mui/material';
import { lazy, useState, type ReactNode } from 'react';
import { reviewText as text } from './text';

const ReviewDialog = lazy(() => import('./review-dialog'));

const PAGE_SIZE = 5;

export const reviewsOf = (id: number, page = 1): ListCourseReviewsApiArg => ({ id, page, limit: PAGE_SIZE });

function ReviewPage({ courseId, page, omitted }: { courseId: number; page: number; omitted?: number }): ReactNode {
  const reviews = useListCourseReviewsQuery(reviewsOf(courseId, page));
  return (
    <QueryView query={reviews}>
      {({ items }) => (
        <Rows>
          {items
            .filter(({ id }) => id !== omitted)
            .map((review) => (
              <ReviewItem key={review.id} review={review} />
            ))}
        </Rows>
      )}
    </QueryView>
  );
}

function WriteButton({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const mine = useGetMyReviewQuery({ id: courseId }).currentData;
  const { open, close } = useUrlDialog('review');
  if (mine === undefined) return null;
  return (
    <>
      <Button variant="outlined" onClick={() => open('mine')}>
        {t(mine ? text.edit : text.write)}
      </Button>
      {url.text('review') && (
        <LazyDialog isInAddress onClose={close}>
          <ReviewDialog courseId={courseId} review={mine} onClose={close} />
        </LazyDialog>
      )}
    </>
  );
}

export function CourseReviews({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const stats = useGetCourseReviewStatsQuery({ id: courseId });
  const isEnrolled = useShelf().enrolledIds.includes(courseId);
  // The notification of the teacher's reply links here.
  const showsMine = useUrlState().text('show') === 'my-review' && isEnrolled;
  const mine = useGetMyReviewQuery({ id: courseId }, { skip: !showsMine }).currentData;
  const [pages, setPages] = useState(1);
  return (
    <Panel title={t(text.title)} action={isEnrolled && <WriteButton courseId={courseId} />} isFlush>
      <QueryView query={stats}>
        {(data) => (
          <>
            <Box sx={{ px: PANEL_PADDING, pb: 2.5 }}>
              {data.totalReviews > 0 ? (
                <ReviewSpread stats={data} />
              ) : (
                <Typography color="textSecondary">{t(text.none)}</Typography>
              )}
            </Box>
            {mine && (
              <Box sx={{ px: 1.5, pb: 1.5 }}>
                <Spotlight>
                  <Box component="ul" sx={{ m: 0, p: 0 }}>
                    <ReviewItem review={mine} />
                  </Box>
                </Spotlight>
              </Box>
            )}
            {Array.from({ length: pages }, (_, index) => (
              <ReviewPage key={index} courseId={courseId} page={index + 1} omitted={mine?.id} />
            ))}
            {pages * PAGE_SIZE < data.totalReviews && (
              <Button
                fullWidth
                onClick={() => setPages(pages + 1)}
                sx={{ borderRadius: 0, borderTop: 1, borderColor: 'divider' }}
              >
                {t(text.more)}
              </Button>
            )}
          </>
        )}
      </QueryView>
    </Panel>
  );
}
