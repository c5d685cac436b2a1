import { useLocale } from '@mirqat/ui-rtl';
import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function ProgressBar({ progress }: { progress: number }): ReactNode {
  const { t, format } = useLocale();
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <LinearProgress variant="determinate" value={progress} aria-label={t(text.progress)} sx={{ flex: 1 }} />
      <Typography variant="body2" sx={{ fontWeight: 700 }}>
        {format.percent(progress)}
      </Typography>
    </Stack>
  );
}
