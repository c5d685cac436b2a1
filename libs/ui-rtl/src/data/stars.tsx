import { definePhrases, MOST_STARS } from '@mirqat/domain';
import { styled } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';

const text = definePhrases('stars', {
  rating: { ar: 'التقييم {{rating}} من 5', en: 'Rated {{rating}} out of 5' },
  reviews: {
    ar: {
      zero: 'لا تقييمات',
      one: 'تقييم واحد',
      two: 'تقييمان',
      few: '{{count}} تقييمات',
      many: '{{count}} تقييماً',
      other: '{{count}} تقييم',
    },
    en: { one: '1 review', other: '{{count}} reviews' },
  },
});

export const reviewCount = text.reviews;

const STAR = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M10 1.5l2.6 5.5 6 .8-4.4 4.1 1.1 6L10 15l-5.3 2.9 1.1-6L1.4 7.8l6-.8z"/></svg>',
)}")`;

// One masked element, because MUI's Rating halves the speed of rendering a page of cards on the server.
const Strip = styled('span')(({ theme }) => ({
  display: 'inline-block',
  flexShrink: 0,
  width: `${MOST_STARS}em`,
  height: '1em',
  mask: `${STAR} 0 0 / 1em 1em repeat-x`,
  background: `linear-gradient(to right, ${theme.vars.palette.secondary.dark} var(--filled), ${theme.vars.palette.divider} 0)`,
}));

export function Stars({ rating, size = 16 }: { rating: number; size?: number }): ReactNode {
  const style = { fontSize: size, '--filled': `${(100 * rating) / MOST_STARS}%` };
  return <Strip role="img" aria-label={useLocale().t(text.rating, { rating })} style={style} />;
}

const Line = styled('span')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'inline-flex',
  alignItems: 'center',
  gap: 6,
  color: theme.vars.palette.text.secondary,
  strong: { color: theme.vars.palette.text.primary },
}));

/** The mean, its stars and how many gave it. Nothing until there is a review. */
export function RatingLine({ rating, totalReviews }: { rating: number | null; totalReviews: number }): ReactNode {
  const { t, format } = useLocale();
  if (rating === null) return null;
  return (
    <Line>
      <strong aria-hidden>{format.rating(rating)}</strong>
      <Stars rating={rating} />
      {t(text.reviews, { count: totalReviews })}
    </Line>
  );
}
