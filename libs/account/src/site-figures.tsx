import { useGetSiteFiguresQuery } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('siteFigures', {
  courses: { ar: 'الدورات', en: 'Courses' },
  students: { ar: 'الطلاب', en: 'Students' },
  teachers: { ar: 'المدرسون', en: 'Teachers' },
  rating: { ar: 'التقييم', en: 'Rating' },
});

/** The site's real counts. One that is zero is left out. */
export function SiteFigures(): ReactNode {
  const { t, format } = useLocale();
  const { data } = useGetSiteFiguresQuery();
  return (
    <Stack component="dl" direction="row" spacing={4} sx={{ m: 0, mt: 2, minHeight: 64 }}>
      {(['courses', 'students', 'teachers', 'rating'] as const).map((name) => {
        const figure = data?.[name];
        return figure ? (
          <Stack key={name} direction="column-reverse">
            <Typography component="dt" variant="body2" sx={{ color: 'brand.onSurfaceMuted' }}>
              {t(text[name])}
            </Typography>
            <Typography component="dd" sx={{ fontSize: '1.75rem', fontWeight: 700, lineHeight: 1.4 }}>
              {name === 'rating' ? format.rating(figure) : format.number(figure)}
            </Typography>
          </Stack>
        ) : null;
      })}
    </Stack>
  );
}
