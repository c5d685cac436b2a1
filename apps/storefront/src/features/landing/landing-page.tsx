import {
  api,
  useListFeaturedCoursesQuery,
  useListFeaturedTeachersQuery,
  useListServicesQuery,
} from '@mirqat/api-client';
import type { ServerPage } from '@mirqat/app-shell';
import { CourseGrid, CourseGridSkeleton } from '@mirqat/courses';
import type { Phrase } from '@mirqat/domain';
import { ServiceGrid } from '@mirqat/service-requests';
import { AutoGrid, IconTile, Panel, QueryView, Section, useDocumentTitle, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import {
  BadgeCheck,
  BookOpenCheck,
  CalendarDays,
  CirclePlay,
  CreditCard,
  Library,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Closing, Hero } from './banners';
import { TeacherCard } from './teacher-card';
import { text } from './text';

interface Blurb {
  icon: LucideIcon;
  title: Phrase;
  detail: Phrase;
}

const REASONS: Blurb[] = [
  { icon: CalendarDays, title: text.tryTitle, detail: text.tryDetail },
  { icon: Wallet, title: text.buyTitle, detail: text.buyDetail },
  { icon: BookOpenCheck, title: text.studyTitle, detail: text.studyDetail },
  { icon: BadgeCheck, title: text.vettedTitle, detail: text.vettedDetail },
];

const PAYMENT_STEPS: Blurb[] = [
  { icon: Library, title: text.chooseTitle, detail: text.chooseDetail },
  { icon: CreditCard, title: text.cardTitle, detail: text.cardDetail },
  { icon: CirclePlay, title: text.openTitle, detail: text.openDetail },
];

export const handle: ServerPage = {
  async preload({ dispatch, t, pick, site }) {
    const [courses] = await Promise.all([
      dispatch(api.endpoints.listFeaturedCourses.initiate()).unwrap(),
      dispatch(api.endpoints.listServices.initiate()).unwrap(),
      dispatch(api.endpoints.listFeaturedTeachers.initiate()).unwrap(),
    ]);
    return {
      title: t(text.headline),
      description: pick(site.siteDescriptionAr, site.siteDescription) ?? t(text.pitch),
      image: site.shareImageUrl ?? courses[0]?.thumbnailUrl,
      canonicalPath: '/',
    };
  },
};

function Blurbs({ blurbs }: { blurbs: Blurb[] }): ReactNode {
  const { t } = useLocale();
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: 'repeat(auto-fit, minmax(240px, 1fr))' }}>
      {blurbs.map(({ icon, title, detail }) => (
        <Stack key={title.key} direction="row" spacing={2}>
          <IconTile icon={icon} size={52} />
          <div>
            <Typography variant="h3" component="p">
              {t(title)}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {t(detail)}
            </Typography>
          </div>
        </Stack>
      ))}
    </Box>
  );
}

/** An academy with no courses, services or teachers shows no empty shelves. */
export function LandingPage(): ReactNode {
  const { t } = useLocale();
  const [courses, services, teachers] = [
    useListFeaturedCoursesQuery(),
    useListServicesQuery(),
    useListFeaturedTeachersQuery(),
  ];
  useDocumentTitle(t(text.headline));
  return (
    <Stack spacing={{ xs: 5, md: 7 }}>
      <Hero />
      <section aria-label={t(text.why)}>
        <Blurbs blurbs={REASONS} />
      </section>
      {courses.data?.length !== 0 && (
        <Section title={t(text.featured)} allPath="/courses">
          <QueryView query={courses} skeleton={<CourseGridSkeleton />}>
            {(items) => <CourseGrid courses={items} />}
          </QueryView>
        </Section>
      )}
      {services.data?.length !== 0 && (
        <Section title={t(text.services)}>
          <QueryView query={services}>{(items) => <ServiceGrid services={items} />}</QueryView>
        </Section>
      )}
      {teachers.data?.length !== 0 && (
        <Section title={t(text.teachers)}>
          <QueryView query={teachers}>
            {(items) => (
              <AutoGrid minWidth={300} gap={3}>
                {items.map((teacher) => (
                  <TeacherCard key={teacher.id} teacher={teacher} />
                ))}
              </AutoGrid>
            )}
          </QueryView>
        </Section>
      )}
      <Panel title={t(text.payment)}>
        <Blurbs blurbs={PAYMENT_STEPS} />
      </Panel>
      <Closing />
    </Stack>
  );
}
