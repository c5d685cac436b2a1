import type { CourseResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { styled } from '@mui/material';
import type { ReactNode } from 'react';
import { priceLabel } from './course-facts';
import { text } from './text';

const Prices = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 8,
  span: { color: theme.vars.palette.primary.main, fontWeight: 700, lineHeight: 1.4 },
  del: { ...theme.typography.body2, color: theme.vars.palette.text.secondary },
}));

export function Price({ course, size = '1.125rem' }: { course: CourseResponse; size?: string }): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const { price, originalPrice } = course;
  return (
    <Prices>
      <span style={{ fontSize: size }}>{priceLabel(course, locale)}</span>
      {originalPrice !== null && originalPrice > price && (
        <del title={t(text.wasPriced)}>{format.money(originalPrice)}</del>
      )}
    </Prices>
  );
}
