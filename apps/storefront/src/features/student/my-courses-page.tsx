import { useGetMyStatsQuery } from '@mirqat/api-client';
import { STUDY_STAGES } from '@mirqat/domain';
import { counts, FilterChips, ListFilters, PageHeading, SearchBox, Section, useLocale } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { EndedCourses } from './ended-courses';
import { Figures } from './figures';
import { OwnedCourseGrid } from './owned-courses';
import { RunningTrials } from './running-trials';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const count = useGetMyStatsQuery().data?.totalCourses;
  return (
    <>
      <PageHeading title={t(text.myCourses)} subtitle={count ? t(counts.courses, { count }) : undefined} />
      <RunningTrials sx={{ mb: 3 }} />
      <EndedCourses />
      {count !== 0 && (
        <ListFilters>
          <SearchBox label={t(text.search)} />
          <FilterChips
            label={t(text.stage)}
            name="stage"
            options={STUDY_STAGES.map((value) => ({ value, label: t(text[value]) }))}
          />
        </ListFilters>
      )}
      <OwnedCourseGrid />
      {count !== 0 && (
        <Box sx={{ mt: 5 }}>
          <Section title={t(text.statistics)}>
            <Figures names={['completedCourses', 'inProgressCourses', 'averageProgress', 'totalHours']} />
          </Section>
        </Box>
      )}
    </>
  );
}
