import type { CourseResponse } from '@mirqat/api-client';
import { priceLabel } from '@mirqat/app-shell';
import { useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function Price({ course, size = '1.125rem' }: { course: CourseResponse; size?: string }): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const { price, originalPrice } = course;
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1 }}>
      <Typography component="span" color="primary" sx={{ fontSize: size, fontWeight: 700, lineHeight: 1.4 }}>
        {priceLabel(course, locale)}
      </Typography>
      {originalPrice !== null && originalPrice > price && (
        <Typography component="del" variant="body2" color="textSecondary" title={t(text.wasPriced)}>
          {format.money(originalPrice)}
        </Typography>
      )}
    </Stack>
  );
}
