import type { ReviewResponse } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { Person, Reply, Stars, useLocale, UserParagraphs } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ReportButton } from '../reporting/report-button';
import { text } from '../text';

interface Props {
  review: ReviewResponse;
  /** For a list that mixes courses. */
  namesCourse?: boolean;
  actions?: ReactNode;
}

/** One row of `Rows`. */
export function ReviewItem({ review, namesCourse = false, actions }: Props): ReactNode {
  const { t, pick, format } = useLocale();
  const { user, course, rating, comment, reply, createdAt } = review;
  const detail = [namesCourse && isolate(pick(course.titleAr, course.title)), format.date(createdAt)]
    .filter(Boolean)
    .join(' · ');
  return (
    <Stack component="li" spacing={1}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Person person={user} detail={detail} />
        <Stars rating={rating} />
      </Stack>
      {comment && (
        <div>
          <UserParagraphs>{comment}</UserParagraphs>
        </div>
      )}
      {reply && <Reply from={t(text.reply)}>{reply}</Reply>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
        {actions}
        {comment && <ReportButton subject="review" subjectId={review.id} authorId={user.id} />}
        {reply && !actions && <ReportButton subject="review_reply" subjectId={review.id} authorId={null} />}
      </Stack>
    </Stack>
  );
}
