import type { ReviewStatsResponse } from '@mirqat/api-client';
import { Meter, reviewCount, Stars, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { text } from '../text';

/** The mean beside a bar for each number of stars. */
export function ReviewSpread({
  stats: { averageRating, totalReviews, spread },
}: {
  stats: ReviewStatsResponse;
}): ReactNode {
  const { t, format } = useLocale();
  if (averageRating === null) return null;
  const bars = spread.map((count, index) => ({ count, label: t(text.stars, { count: index + 1 }) })).reverse();
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: { xs: 2, sm: 4 } }}>
      <Stack sx={{ alignItems: 'center', flexShrink: 0 }}>
        <Typography sx={{ fontSize: '2.75rem', fontWeight: 700, lineHeight: 1.3 }}>
          {format.rating(averageRating)}
        </Typography>
        <Stars rating={averageRating} size={18} />
        <Typography variant="body2" color="textSecondary">
          {t(reviewCount, { count: totalReviews })}
        </Typography>
      </Stack>
      <Box
        sx={{
          flex: 1,
          display: 'grid',
          gridTemplateColumns: 'auto minmax(0, 1fr)',
          columnGap: 1.5,
          alignItems: 'center',
        }}
      >
        {bars.map(({ count, label }) => (
          <Fragment key={label}>
            <Typography variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Meter label={label} percent={(100 * count) / totalReviews} figure={format.number(count)} />
          </Fragment>
        ))}
      </Box>
    </Stack>
  );
}
