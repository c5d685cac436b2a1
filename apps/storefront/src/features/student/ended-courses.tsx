import { useListMyEndedEnrollmentsQuery, type OwnedCourseResponse } from '@mirqat/api-client';
import { isOnSale, renewalPath } from '@mirqat/courses';
import { MAX_PAGE_SIZE } from '@mirqat/domain';
import { ErrorState, LinkButton, Meter, Panel, Rows, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** A free course is renewed on its own page, and so is an ended one that may have a later intake to join. */
export function RenewButton({
  enrollment: { course, accessEndsAt },
  hasEnded,
}: {
  enrollment: OwnedCourseResponse;
  hasEnded: boolean;
}): ReactNode {
  const { t } = useLocale();
  if (!accessEndsAt || !isOnSale(course)) return null;
  const isOnItsPage = course.price === 0 || (hasEnded && course.hasIntakes);
  return (
    <LinkButton
      to={isOnItsPage ? `/course/${course.id}` : renewalPath(course.id, accessEndsAt)}
      variant={hasEnded ? 'contained' : 'text'}
    >
      {t(text.renew)}
    </LinkButton>
  );
}

/** The courses whose term has run out. It shows nothing to a student who has none. */
export function EndedCourses(): ReactNode {
  const { t, pick, format } = useLocale();
  const { data, error, refetch } = useListMyEndedEnrollmentsQuery({ limit: MAX_PAGE_SIZE });
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;
  if (!data?.items.length) return null;
  return (
    <Panel title={t(text.endedCourses)} isFlush sx={{ mb: 3 }}>
      <Rows>
        {data.items.map((enrollment) => {
          const { id, course, progress, accessEndsAt } = enrollment;
          return (
            <Stack key={id} component="li" direction="row" spacing={2} sx={{ alignItems: 'center' }}>
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography variant="subtitle1" component="h3">
                  <UserText>{pick(course.titleAr, course.title)}</UserText>
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  {accessEndsAt && t(text.accessEnded, { date: format.lastDay(accessEndsAt) })}
                </Typography>
                <Box sx={{ maxWidth: 320 }}>
                  <Meter label={t(text.progress)} percent={progress} />
                </Box>
              </Box>
              <RenewButton enrollment={enrollment} hasEnded />
            </Stack>
          );
        })}
      </Rows>
    </Panel>
  );
}
