import { useLocale, words } from '@mirqat/ui-rtl';
import { CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export function LoadingPage(): ReactNode {
  const { t } = useLocale();
  return (
    <Stack role="status" spacing={2} sx={{ minHeight: '70dvh', alignItems: 'center', justifyContent: 'center' }}>
      <CircularProgress aria-hidden size={32} />
      <Typography color="textSecondary">{t(words.loading)}</Typography>
    </Stack>
  );
}
