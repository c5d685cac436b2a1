import { useListCourseOutlineQuery, useStartTrialMutation, type CourseResponse } from '@mirqat/api-client';
import { TRIAL_DAYS } from '@mirqat/domain';
import { IconTile, isolate, PageHeading, Panel, QueryView, useLocale, UserText, useToasts } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { CirclePlay, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

export function TrialOffer({ course }: { course: CourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const lessons = useListCourseOutlineQuery({ id: course.id, limit: TRIAL_DAYS });
  const [startTrial, { isLoading }] = useStartTrialMutation();
  async function start(): Promise<void> {
    const { error } = await startTrial({ id: course.id });
    if (error) toasts.failure(error, t(text.startFailed));
    else toasts.success(t(text.started), t(text.startedDetail));
  }
  return (
    <Box sx={{ maxWidth: 880, mx: 'auto' }}>
      <PageHeading
        back={{ to: `/course/${course.id}`, label: t(text.back) }}
        title={t(text.offerTitle)}
        subtitle={t(text.offerDetail, { course: isolate(pick(course.titleAr, course.title)) })}
      />
      <QueryView query={lessons}>
        {({ items }) => (
          <Box
            sx={{
              display: 'grid',
              gap: 2,
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(3, minmax(0, 1fr))' },
            }}
          >
            {items.map((lesson, index) => (
              <Panel key={lesson.id}>
                <Stack direction={{ xs: 'row', sm: 'column' }} spacing={2}>
                  <IconTile icon={index === 0 ? CirclePlay : Clock} size={44} />
                  <Box sx={{ minWidth: 0 }}>
                    <Typography variant="h3" component="h2">
                      {t(text.day, { day: index + 1 })}
                    </Typography>
                    <Typography>
                      <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
                    </Typography>
                    <Typography variant="body2" color="textSecondary">
                      {index === 0 ? t(text.opensAtOnce) : t(text.opensAfter, { hours: index * 24 })}
                    </Typography>
                  </Box>
                </Stack>
              </Panel>
            ))}
          </Box>
        )}
      </QueryView>
      <Stack spacing={1.5} sx={{ mt: 3, alignItems: { sm: 'flex-start' } }}>
        <Button
          variant="contained"
          color="secondary"
          size="large"
          loading={isLoading}
          loadingPosition="start"
          onClick={() => void start()}
        >
          {t(isLoading ? text.starting : text.start)}
        </Button>
        <Typography variant="body2" color="textSecondary">
          {t(text.offerTerms)}
        </Typography>
      </Stack>
    </Box>
  );
}
