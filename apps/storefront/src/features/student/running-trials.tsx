import { useListMyTrialsQuery } from '@mirqat/api-client';
import { MAX_PAGE_SIZE } from '@mirqat/domain';
import { LinkButton, Panel, Rows, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { text } from './text';

const ALL = { limit: MAX_PAGE_SIZE };

/** A trial is no enrolment, so the lists of courses leave it out. Shows nothing to someone who has none. */
export function RunningTrials({ sx }: Pick<ComponentProps<typeof Panel>, 'sx'>): ReactNode {
  const { t, pick, format } = useLocale();
  const trials = useListMyTrialsQuery(ALL).data?.items;
  if (!trials?.length) return null;
  return (
    <Panel title={t(text.trials)} isFlush sx={sx}>
      <Rows>
        {trials.map(({ course, endsAt }) => (
          <Stack key={course.id} component="li" direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
              <Typography variant="h3" component="p">
                <UserText>{pick(course.titleAr, course.title)}</UserText>
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {t(text.endsOn, { moment: format.dateTime(endsAt) })}
              </Typography>
            </Box>
            <LinkButton to={`/course/${course.id}/trial`} variant="contained">
              {t(text.continueTrial)}
            </LinkButton>
          </Stack>
        ))}
      </Rows>
    </Panel>
  );
}
