import { useGetTrialStatusQuery } from '@mirqat/api-client';
import type { Phrase } from '@mirqat/domain';
import { Ltr, useLocale } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useServerNow } from './use-server-now';

interface Props {
  courseId: number;
  until: string;
  label: Phrase;
  /** Shown once the moment has come. */
  afterwards: Phrase;
}

/** Counts down by the server's clock, and asks for the trial's state afresh when it reaches zero. */
export function Countdown({ courseId, until, label, afterwards }: Props): ReactNode {
  const { t, format } = useLocale();
  const { data, fulfilledTimeStamp = 0, refetch } = useGetTrialStatusQuery({ id: courseId });
  const secondsLeft = Math.ceil(
    (Date.parse(until) - useServerNow(data?.serverTime ?? until, fulfilledTimeStamp)) / 1000,
  );
  const hasCome = secondsLeft <= 0;
  useEffect(() => {
    if (hasCome) void refetch();
  }, [hasCome, refetch]);
  return (
    <Typography role="timer" variant="body2" color={hasCome ? 'success' : 'textSecondary'}>
      {t(hasCome ? afterwards : label)}{' '}
      {!hasCome && (
        <Box component="strong" sx={{ color: 'text.primary', fontVariantNumeric: 'tabular-nums' }}>
          <Ltr>{format.clock(secondsLeft)}</Ltr>
        </Box>
      )}
    </Typography>
  );
}
