import { useGetMySubscriptionQuery } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { LinkButton, Panel, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function SubscriptionPanel(): ReactNode {
  const { t, pick, format } = useLocale();
  const subscription = useGetMySubscriptionQuery().data;
  if (!subscription) return null;
  const { course, endDate } = subscription;
  if (!course || !endDate)
    return (
      <Panel title={t(text.subscription)} action={<StatusChip tone="success">{t(text.lifetime)}</StatusChip>}>
        <Typography color="textSecondary">{t(text.lifetimeDetail)}</Typography>
      </Panel>
    );
  if (subscription.planType === 'term')
    return (
      <Panel title={t(text.subscription)} action={<StatusChip tone="neutral">{t(text.term)}</StatusChip>}>
        <Typography color="textSecondary">
          {t(text.termEnds, { course: isolate(pick(course.titleAr, course.title)), moment: format.deadline(endDate) })}
        </Typography>
        <LinkButton to={`/course/${course.id}`} variant="outlined" sx={{ mt: 2 }}>
          {t(text.details)}
        </LinkButton>
      </Panel>
    );
  return (
    <Panel title={t(text.subscription)} action={<StatusChip tone="warning">{t(text.trial)}</StatusChip>}>
      <Typography color="textSecondary">
        {t(text.trialEnds, { course: isolate(pick(course.titleAr, course.title)), moment: format.dateTime(endDate) })}
      </Typography>
      <Stack direction="row" sx={{ mt: 2, flexWrap: 'wrap', gap: 1 }}>
        <LinkButton to={`/course/${course.id}/trial`} variant="contained">
          {t(text.continueTrial)}
        </LinkButton>
        <LinkButton to={`/course/${course.id}/payment`} variant="outlined">
          {t(text.upgrade)}
        </LinkButton>
      </Stack>
    </Panel>
  );
}
