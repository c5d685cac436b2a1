import { useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function SoundFailure({ onRetry }: { onRetry: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <Alert severity="error" sx={{ mt: 1 }}>
      <AlertTitle>{t(text.failed)}</AlertTitle>
      <div>{t(text.failedHint)}</div>
      <Button color="inherit" size="small" variant="outlined" onClick={onRetry} sx={{ mt: 1 }}>
        {t(words.retry)}
      </Button>
    </Alert>
  );
}
