import { api, useListCoursesQuery, type ListCoursesApiArg } from '@mirqat/api-client';
import { useSite, type ServerPage } from '@mirqat/app-shell';
import {
  BrandSurface,
  EmptyState,
  IconTile,
  LinkButton,
  MIRRORED,
  QueryView,
  RisingSteps,
  useDocumentTitle,
  useLocale,
  words,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
import { ArrowRight, BookOpenCheck, CalendarDays, Presentation, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { CourseGrid, CourseGridSkeleton } from './course-grid';
import { catalogueText, landingText as text } from './text';

const POPULAR: ListCoursesApiArg = { sort: 'popular', limit: 8 };

const STEPS = [
  { icon: CalendarDays, title: text.tryTitle, detail: text.tryDetail },
  { icon: Wallet, title: text.buyTitle, detail: text.buyDetail },
  { icon: BookOpenCheck, title: text.studyTitle, detail: text.studyDetail },
];

export const handle: ServerPage = {
  async preload({ dispatch, t }) {
    await dispatch(api.endpoints.listCourses.initiate(POPULAR)).unwrap();
    return { title: t(text.headline), description: t(text.pitch) };
  },
};

function Hero(): ReactNode {
  const { t } = useLocale();
  return (
    <BrandSurface
      sx={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 6,
        borderRadius: 2,
        px: { xs: 3, md: 8 },
        py: { xs: 5, md: 8 },
      }}
    >
      <Stack spacing={2} sx={{ maxWidth: 580, alignItems: 'flex-start' }}>
        <Typography variant="h1" sx={{ fontSize: { xs: '1.875rem', md: '2.875rem' } }}>
          {t(text.headline)}
        </Typography>
        <Typography sx={{ fontSize: { md: '1.125rem' }, color: 'brand.onSurfaceMuted' }}>{t(text.pitch)}</Typography>
        <LinkButton
          to="/courses"
          variant="contained"
          color="secondary"
          size="large"
          endIcon={<ArrowRight size={20} className={MIRRORED} />}
          sx={{ mt: 1.5 }}
        >
          {t(text.browse)}
        </LinkButton>
      </Stack>
      <RisingSteps sx={{ display: { xs: 'none', md: 'block' }, width: 300, flexShrink: 0 }} />
    </BrandSurface>
  );
}

function HowItWorks(): ReactNode {
  const { t } = useLocale();
  return (
    <Box
      component="section"
      aria-label={t(text.how)}
      sx={{ display: 'grid', gap: 3, gridTemplateColumns: { md: 'repeat(3, 1fr)' } }}
    >
      {STEPS.map(({ icon, title, detail }) => (
        <Stack key={title.key} direction="row" spacing={2} sx={{ alignItems: 'center' }}>
          <IconTile icon={icon} size={52} />
          <Box>
            <Typography variant="h3" component="h2">
              {t(title)}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {t(detail)}
            </Typography>
          </Box>
        </Stack>
      ))}
    </Box>
  );
}

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const { teacherSharePercent } = useSite();
  const popular = useListCoursesQuery(POPULAR);
  useDocumentTitle(t(text.headline));
  return (
    <Stack spacing={{ xs: 4, md: 6 }}>
      <Hero />
      <HowItWorks />
      <section>
        <Stack direction="row" sx={{ mb: 2, alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography variant="h2">{t(text.popular)}</Typography>
          <LinkButton to="/courses?sort=popular">{t(words.viewAll)}</LinkButton>
        </Stack>
        <QueryView
          query={popular}
          skeleton={<CourseGridSkeleton />}
          empty={<EmptyState title={t(catalogueText.empty)} />}
        >
          {({ items }) => <CourseGrid courses={items} />}
        </QueryView>
      </section>
      <Paper
        component="section"
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2.5, p: { xs: 3, md: 4 } }}
      >
        <IconTile icon={Presentation} size={56} />
        <Box sx={{ flex: '1 1 260px' }}>
          <Typography variant="h2">{t(text.teachTitle)}</Typography>
          <Typography color="textSecondary">
            {t(text.teachDetail, { share: format.percent(teacherSharePercent) })}
          </Typography>
        </Box>
        <LinkButton to="/teacher-application" variant="contained" size="large">
          {t(text.teachAction)}
        </LinkButton>
      </Paper>
    </Stack>
  );
}
